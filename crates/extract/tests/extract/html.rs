use majlis_extract::{Limit, Unreadable};

use crate::{read, refusal};

#[test]
fn a_page_keeps_its_structure() {
    let page = "<title>Tab</title><h1>Plan</h1><p>See <a href='https://example.com/a b'>the\n list</a>, 10<sup>2</sup>.\
                <ol start=3><li>One<ul><li>Inner</ul><li>Two</ol><pre>a\n  b</pre><blockquote>Said</blockquote>";
    assert_eq!(
        read("a.htm", page),
        "# Plan\n\nSee [the list](https://example.com/a%20b), 10^2.\n\n3. One\n    - Inner\n4. Two\n\n```\na\n  b\n```\n\n> Said\n"
    );
}

#[test]
fn what_is_not_shown_is_left_out() {
    let page = "<style>/* a */ .gone, #x { display: none } @media print { .screen { display: none } }</style>\
                <script>no()</script><p hidden>no<p style='DISPLAY: none !important'>no<p class='a gone'>no\
                <p style='font-size:0px'>no<p class=screen>yes<!-- no -->";
    assert_eq!(read("a.html", page), "yes\n");
}

#[test]
fn merged_cells_keep_their_columns_in_a_table_without_headings() {
    let page = "<table><tr><td colspan=2>a<td>b<tr><td rowspan=2>c<td>d|e<td>f<br>g<tr><td>h<td>i</table>";
    assert_eq!(read("a.html", page), "| a |  | b |\n| --- | --- | --- |\n| c | d\\|e | f<br>g |\n|  | h | i |\n");
}

#[test]
fn the_declared_charset_is_honoured() {
    assert_eq!(read("a.html", b"<meta charset=windows-1256><p>\xe4\xda\xe3"), "نعم\n");
    assert_eq!(read("a.html", b"<meta http-equiv=Content-Type content='text/html; charset=gb2312'>\xc4\xea"), "年\n");
    assert_eq!(read("a.html", "<meta charset=gb2312>年度"), "年度\n");
}

#[test]
fn deep_nesting_is_flattened_and_endless_nesting_refused() {
    for tag in ["<div>", "<span>", "<table><tr><td>", "<a><x-y>"] {
        assert_eq!(read("a.html", tag.repeat(400) + "deep<script>no</script>"), "deep\n", "{tag}");
    }
    assert_eq!(refusal("a.html", "<div>".repeat(100_000)), Unreadable::TooLarge(Limit::Nesting));
}
