//! `mark`: a class with every kind of trouble in it.

use std::io::{Cursor, Write};

use crate::common::*;

const LAB: &str = r#"#include <graphics.h>
#include <stdio.h>
main() {
    int gd = DETECT, gm, width;
    scanf("%d", &width);
    printf("area %d", 10 * width);
    initgraph(&gd, &gm, "");
    setbkcolor(BLUE);
    bar(1, 1, width, 10);
    getch();
}"#;

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, bytes) in files {
        zip.start_file(name, stored).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const MARK: &str = "mark class --out out --input in.txt --expect lab.c --timeout 0.05";

fn class(files: &[(&str, &[u8])]) -> Home {
    let home = Home::with("lab.c", LAB);
    home.write("in.txt", "40\r\n");
    files.iter().for_each(|(name, bytes)| home.write(&format!("class/{name}"), bytes));
    home
}

#[test]
fn each_kind_of_result_gets_its_row() {
    let lab = |old: &str, new: &str| LAB.replace(old, new).into_bytes();
    let home = class(&[
        ("张三.c", LAB.as_bytes()),
        ("copy/MAIN.C", &lab("width", "w")),
        ("half.zip", &zipped(&[("lab/a.c", &lab("width, 10", "width, 5"))])),
        ("site/inner.zip", &zipped(&[("a.c", &lab("area", "<b>a"))])),
        ("=loop.c", b"main() { for (;;); }"),
        ("007/a.c", &lab("10 * width", "1 / (width - 40)")),
        ("more.c", &lab("getch()", "scanf(\"%d\", &gm)")),
        ("peek.c", b"#include \"../lab.c\""),
        ("write.c", &lab("getch()", "remove(\"peek.c\"); gm = 300 * 300 + gd * 20000")),
        ("notes.rar", b""),
    ]);
    let run = home.run(MARK, "");
    assert_has(&run.errors, &["[9/9]", "Not marked", "notes.rar"]);
    run.success();
    let table = home.read("out/marks.csv");
    assert!(
        table.starts_with("\u{feff}submission,result,picture,output,warnings,message,same_as\r\n")
    );
    for row in [
        "张三.c,ok,100.0,100.0,0,,copy\r",
        "half.zip,ok,50.0,100.0,0,,\r",
        "site,ok,100.0,72.7,0,,\r",
        "'=loop.c,timed_out,0.0,0.0,0,\"'=loop.c:1:",
        "'007,crashed,0.0,18.1,0,007/a.c:6:",
        "more.c,wants_more_input,100.0,100.0,0,more.c:10:",
        "peek.c,does_not_build,0.0,0.0,0,\"peek.c:1:10: error: cannot find",
        "write.c,ok,100.0,100.0,1,",
    ] {
        assert!(table.replace('\\', "/").contains(&format!("\n{row}")), "{row} in {table}");
    }
    let page = home.read("out/index.html");
    assert!(page.contains("&lt;b&gt;a 400") && page.contains("data:image/png;base64,iVBOR"));
    assert!(home.path("class/peek.c").exists());
}

#[test]
fn a_zip_file_neither_escapes_nor_fills_the_disk() {
    // The size that the central directory states for the first file.
    let mut bomb = zipped(&[("a.c", LAB.as_bytes())]);
    let entry = bomb.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    bomb[entry + 24..][..4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    let escape = zipped(&[("a\\..\\..\\a.c", LAB.as_bytes())]);
    let home = class(&[("bomb.zip", &bomb), ("escape.zip", &escape), ("junk.zip", b"PK")]);
    home.run(MARK, "").success();
    assert_has(
        &home.read("out/marks.csv"),
        &["128 MiB", "does not stay within", "cannot unpack junk.zip"],
    );
}

#[test]
fn neither_the_class_nor_a_teachers_table_is_overwritten() {
    let home = class(&[("a.c", LAB.as_bytes())]);
    assert_has(&home.run("mark class --out class/out", "").ends(1), &["never changed"]);
    assert_has(&home.run("mark class --out out --expect lab.c", "").ends(1), &["wants_more_input"]);
    home.write("out/marks.csv", "my grades");
    home.run(MARK, "").success();
    assert_eq!(home.read("out/marks.csv.bak"), "my grades");
}
