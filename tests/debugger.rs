//! `run --debug`, by keys and clicks.

use crate::common::*;

const SOURCE: &str = r#"#include <graphics.h>
#include <stdio.h>
struct Node { int n; char name[6]; struct Node *next; } node = {7, "seven", &node};
int twice(int n) {
    return 2 * n;
}
main() {
    int gd = DETECT, gm, i, sum = 0, a[3], *p = a + 1;
    FILE *log = fopen("log.txt", "a");
    initgraph(&gd, &gm, "");
    for (i = 0; i < 3; i++) {
        sum += twice(i + 1);
        bar(100 * i, 0, 100 * i + 50, 50);
        fputc('x', log);
    }
    i = getch();
    a[i - '0'] = 1;
    return 6 / (i - '0');
}"#;

#[test]
fn keys_and_clicks_move_through_the_run_both_ways() {
    let home = Home::with("a.c", SOURCE);
    for (keys, expected) in [
        ("", &["gd=?", "{7,\"seven\",&node}"][..]),
        ("F8 F8 F8 F8 F8", &["sum=2", "p &a[1]"]),
        ("F8 F8 F8 F8 F7 Ctrl+F3", &["n=1", "main, line 12"]),
        ("F8 F8 F8 F8 F7 Shift+F7", &["sum=2"]),
        ("F8 F8 F8 F8 F8 Shift+F8", &["sum=0"]),
        ("Ctrl+F 1 3 Enter Ctrl+F8 Ctrl+F9 Ctrl+F9 Ctrl+F9 Shift+F9", &["sum=6"]),
        ("Ctrl+F 1 3 Enter Ctrl+F8 Ctrl+F9 Ctrl+F9 Ctrl+F2 Ctrl+F9", &["sum=2"]),
        ("Ctrl+F9 F12 Click:380,230", &["sum=6", "This line draws the pixel (120, 20)"]),
        ("Ctrl+F7 n o d e . n e x t - > n * 3 Enter", &["node.next->n*3=21"]),
        ("Ctrl+F7 z Enter Ctrl+F7 1 / 0 Enter", &["no such variable", "divides by zero"]),
        ("Ctrl+F7 a [ 3 ] Enter", &["3 is not in 0..2"]),
        ("Ctrl+F9 3", &["a[3] is past the end", "sum=12"]),
    ] {
        // A new watch is never marked as changed, and so can be read.
        let keys = format!("{keys} Ctrl+F7 s u m Enter");
        home.run(&format!(r#"run --debug a.c --keys "{keys}" --screenshot a.png"#), "").success();
        let picture = Picture::read(&home.path("a.png"));
        expected.iter().for_each(|words| assert!(picture.says(words), "{keys}: {words}"));
    }
}

#[test]
fn a_crash_stops_it_and_going_back_writes_no_file_twice() {
    let home = Home::with("a.c", SOURCE);
    let keys = "Ctrl+F9 0 Shift+F8 Shift+F8 Shift+F8 Shift+F8 Shift+F8 Shift+F8 Ctrl+F9";
    let run = home.run(&format!(r#"run --debug a.c --keep-files --keys "{keys}""#), "");
    assert_has(&run.ends(1), &["a.c:18:", "divides by zero"]);
    assert_eq!(home.read("log.txt"), "xxx");
}
