use crate::inputs::zip;
use crate::read;

#[test]
fn a_book_is_read_in_the_order_of_its_spine() {
    let package = "<package><manifest><item id='a' href='a%20b.xhtml'/><item id='z' href='../z.xhtml'/></manifest>\
                   <spine><itemref idref='z'/><itemref idref='a'/></spine></package>";
    let book = zip(&[
        ("META-INF/container.xml", "<container><rootfile full-path='book/package.opf'/></container>"),
        ("book/package.opf", package),
        ("book/a b.xhtml", "<html><head><title/></head><body><p>The&nbsp;end</p></body></html>"),
        ("z.xhtml", "<html><head><title/></head><body><h1>Start</h1></body></html>"),
    ]);
    assert_eq!(read("a.epub", book), "# Start\n\nThe end\n");
}

#[test]
fn mail_has_its_header_its_best_body_and_its_attachments() {
    let mail = "From: Mona <mona@example.com>\nTo: li@example.com\nSubject: =?gb2312?B?xOo=?=\n\
        Date: Sat, 14 Mar 2026 09:30:00 +0300\nContent-Type: multipart/mixed; boundary=o\n\n\
        --o\nContent-Type: multipart/alternative; boundary=i\n\n--i\nContent-Type: text/plain\n\nplain\n\
        --i\nContent-Type: text/html; charset=windows-1256\nContent-Transfer-Encoding: quoted-printable\n\n<h2>=E4=DA=E3</h2>\n--i--\n\
        --o\nContent-Type: text/csv\nContent-Disposition: attachment; filename=q.csv\n\na,b\n\
        --o\nContent-Type: application/pdf; name=cut.pdf\n\n%PDF-1.4\n\
        --o\nContent-Type: message/rfc822\n\nSubject: Earlier\n\n[Page 2]\n--o--\n";
    assert_eq!(
        read("a.eml", mail),
        format!(
            "# 年\n\n- From: Mona <mona@example.com>\n- To: li@example.com\n- Date: 2026-03-14T09:30:00+03:00\n\n## نعم\n\n\
             ## Attachment: q.csv\n\n| a | b |\n| --- | --- |\n\n\
             ## Attachment: cut.pdf\n\n[This attachment cannot be read: {}.]\n\n\
             ## Attachment: message.eml\n\n# Earlier\n\n\\[Page 2]\n",
            majlis_extract::Unreadable::Damaged
        )
    );
}

#[test]
fn a_body_that_names_no_charset_is_still_read() {
    let body = "نرفق لكم الميزانية السنوية للشركة مع تفاصيل المصروفات والإيرادات";
    let mail = [b"Subject: a\n\n", &*encoding_rs::WINDOWS_1256.encode(body).0].concat();
    assert_eq!(read("a.eml", mail), format!("# a\n\n{body}\n"));
}
