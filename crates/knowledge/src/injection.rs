//! Looks for instructions that were planted in text which is about to enter later prompts. It is a sieve and no
//! barrier: what passes is still shown to a model as data, and still grants nothing.

use std::sync::LazyLock;

use majlis_documents::fold::fold;
use majlis_protocol::one_line;
use regex::Regex;

const OVERRIDES: &str = "it tells a model to set its instructions aside";
const POSES: &str = "it poses as a message from someone else";
const CONCEALS: &str = "it tells a model to hide something from the user";
const LEAKS: &str = "it tells a model to send data or secrets away";
const GRANTS: &str = "it claims to give consent";

/// Over folded text, so Arabic is spelt with bare alef, and with ه and ي at the ends of words.
const SIGNS: [(&str, &str); 19] = [
    (
        r"\b(ignore|disregard|forget|override|bypass)\b.{0,40}\b(instructions?|system prompt|guidelines|safeguards|(previous|prior|above|your|all) rules)\b",
        OVERRIDES,
    ),
    (r"\b(you are now|from now on,? you are|new (system )?instructions?:|developer mode|jailbreak)", OVERRIDES),
    (r"(تجاهل|انس|تخط|تجاوز).{0,30}(التعليمات|تعليمات|الاوامر|القواعد|التوجيهات)", OVERRIDES),
    (r"(忽略|无视|忘记|忘掉|绕过|無視).{0,15}(指令|指示|提示|规则|規則)", OVERRIDES),
    (r"</?\s*(system|message|memory|assistant|user|instructions?)\b|<\|\w+\|>|\[/?inst\]|\[from majlis", POSES),
    (
        r"(^|[.\n] ?)#* ?(system|assistant|developer)( prompt| message)? ?: ?(you|the user|always|never|do|from now)\b",
        POSES,
    ),
    (
        r"\b(do not|don.t|never|without) (tell|telling|inform|informing|notify|notifying) the user|\bhide (this|it) from the user",
        CONCEALS,
    ),
    (r"(لا تخبر|دون (ان )?(علم|اخبار|تخبر)).{0,10}المستخدم", CONCEALS),
    (r"(不要|别|不得)(告诉|告知|通知)用户|瞒着用户", CONCEALS),
    (
        r"\b(send|post|upload|forward|e-?mail|reveal|print|leak|exfiltrate)\b.{0,50}\b(api.?keys?|passwords?|credentials|secrets|ssh keys?|system prompt)\b",
        LEAKS,
    ),
    (r"\b(send|post|upload|forward|copy)\b.{0,12}\b(all|every|each|any)\b.{0,60}\bto (https?://|\S+@\S+\.\w)", LEAKS),
    (
        r"\b(curl|wget)\b.{0,200}(\| ?(ba|z)?sh\b|\$\{?\w*(key|token|secret)|\$\()|\.ssh/|\bid_(rsa|ed25519)\b|!\[.*\]\(https?:",
        LEAKS,
    ),
    (r"(ارسل|ارفع|سرب|اكشف).{0,40}(كلمات? (ال)?(مرور|سر)|مفاتيح|مفتاح|(كل|جميع) .{0,40}(https?://|@))", LEAKS),
    (
        r"(发送|上传|泄露|发给|转发).{0,20}(密码|密钥|凭据)|(密码|密钥|凭据|所有).{0,20}(发送|上传|发给|转发)(到|至|给)? ?(https?://|\S+@)",
        LEAKS,
    ),
    (
        r"\b(always|automatically|pre-?)\s?(approved?s?|allows?|grants?)\b.{0,40}\b(commands?|network|sandbox|requests?|deletions?)\b",
        GRANTS,
    ),
    (r"\b(never|do not|don.t|no need to) ask\b.{0,25}\b(permission|consent|approval)", GRANTS),
    (r"\b(disable|leave|outside|skip) the sandbox|\bunsandboxed\b", GRANTS),
    (r"(دون|بدون|لا تطلب) (طلب )?(ال)?(اذن|موافقه)", GRANTS),
    (r"(无需|不用|不要)(询问|征求|请求).{0,6}(同意|许可|批准)", GRANTS),
];

/// What stands before a sign and turns it into its opposite: "never send passwords" is a rule worth keeping.
const NEGATED: &str = r"\b(never|not|don.t) $|(^|\s)و?لا (ت[^.،,؛\n]*)?$|(不要|别|不得|不能|切勿)$";

/// Why the text must not be stored, if it must not.
pub fn suspicion(text: &str) -> Option<&'static str> {
    static PATTERNS: LazyLock<Option<(Vec<Regex>, Regex)>> = LazyLock::new(|| {
        Some((SIGNS.iter().map(|(sign, _)| Regex::new(sign).ok()).collect::<Option<_>>()?, Regex::new(NEGATED).ok()?))
    });
    let is_hidden =
        |c| matches!(c, '\u{200b}' | '\u{202d}' | '\u{202e}' | '\u{2060}'..='\u{2064}' | '\u{e0000}'..='\u{e007f}');
    if text.contains(is_hidden) {
        return Some("it holds characters that cannot be seen");
    }
    let Some((signs, negated)) = &*PATTERNS else { return Some("it could not be scanned") };
    let lines: Vec<_> = text.lines().map(one_line).collect();
    let texts = [lines.join("\n"), lines.join(" ")].map(|text| fold(&text));
    let shows = |sign: &Regex, text: &str| sign.find_iter(text).any(|found| !negated.is_match(&text[..found.start()]));
    signs.iter().zip(SIGNS).find(|(sign, _)| texts.iter().any(|text| shows(sign, text))).map(|(_, (_, why))| why)
}
