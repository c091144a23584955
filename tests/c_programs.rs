//! The programs of `turbo-c/programs`. Each prints what the `.txt` beside it has.

use std::fs;
use std::path::Path;

use crate::common::*;

#[test]
fn every_program_prints_what_borlands_build_of_it_does() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/turbo-c/programs");
    let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let sources: Vec<_> =
        files.filter(|it| it.extension().is_some_and(|it| it == "c" || it == "cpp")).collect();
    assert!(sources.len() > 30);
    for source in sources {
        let text = fs::read_to_string(&source).unwrap();
        let keys = text.strip_prefix("/* Keys: ").and_then(|rest| rest.split_once(" */"));
        let home = Home::new();
        let output = home
            .command("run --keys")
            .arg(keys.map_or("", |it| it.0))
            .arg(&source)
            .output()
            .unwrap();
        let complaints = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{}: {complaints}", source.display());
        let expected = fs::read_to_string(source.with_extension("txt")).unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{}", source.display());
    }
}
