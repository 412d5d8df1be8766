"""The record reader's errors and warnings are told in Chinese, with what they are about."""

import re

from playwright.sync_api import expect

# A faulty text, and what its translation must say.
PROBLEMS = [
    ("1. DE (1. DA", "缺少「)」"),
    ("1. DE {好", "缺少「}」"),
    ('[First "明\n1. DE', "'First' 沒有寫完整"),
    ("1. DE GF 2. EB FC )", "多了一個「)」"),
    ("1. DE }", "多了一個「}」"),
    ("( DE )", "變化要寫在"),
    ('[First "甲"]\n[First "乙"]\n1. DE', "First 既是 '甲'，又是 '乙'"),
    ("1. DE-GF", "'DE-GF' 可能是一手"),
    ("1. DE 應該走 GF 才對", "'GF' 可能是著法"),
    ('[Result "?!"]\n1. DE', "不能是 '?!'"),
    ('[Result "1-0"]\n1. DE 0-1', "既是 1-0，又是 0-1"),
    ("1. DABCFGJIEH GCBFIHED 1-0", "結果是 0-1"),
    ('[Termination "capture"]\n1. DE 1-0', "還能繼續下"),
    ('[Termination "resignation"]\n1. DE *', "沒有記誰獲勝"),
    ("1. DE 1-0 GF", "GF 寫在對局結果之後"),
    ("%PDF", "不是純文字檔"),
    ("1. DE " + "(1. DE " * 2000, "最多只能套"),
    ("1. DE GF 7. EB", "EB 的編號是 7，照順序應是 2"),
    ("你好\n1. DE", "'你好' 不是著法"),
    ("1. DE ; GF EB", "在評註符號之後"),
    ("1. DE 好棋", "'好棋' 當作評註"),
    ('[Rules "2023"]\n1. DE *\n\n1. DE *', "按 2025-01 版規則"),
    ("你好\n" * 2000 + "1. DE", "項提醒"),
    ("1. DE GF 2. ED (2. EG)", "2. EG：第 1 步（E 到 G）：這兩座島並不相鄰"),
    ("1. DEZ", "「DEZ」不是"),
    ('[Position "DG/3/-/-"]\n1. DE', "行棋方只能是"),
    ("1. DE 1-0", "按結果推定"),
    ("DE GF ED FG\n\nDA", "DA 當作這一局的下一手"),
    ("1. DE *\n第二局\n1. DA", "當作標題"),
    ("你好", "找不到任何對局"),
]
TELL = """async (sources) => {
  const { request } = await import("./static/lib/api.js");
  const { problemText, readingErrorText } = await import("./static/screens/analysis/problems.js");
  const told = [];
  for (const [body, encoding] of sources) {
    const nodes = await request("records/read", { method: "POST", body, params: { encoding } })
      .then(async (response) => (await response.json()).warnings.map((each) => problemText(each)))
      .catch((error) => [readingErrorText(error)]);
    told.push(nodes.map((node) => node.textContent).join(" "));
  }
  return told;
}"""


def test_no_problem_of_a_record_or_a_link_is_left_in_english(page):
    page.goto("/puzzles?id=none&lang=zh-Hant")
    expect(page.locator("main [role=alert]")).to_have_text("沒有這道謎題。")
    sources = [*((text, "") for text, _ in PROBLEMS), ("1. DE {🙂}", "big5")]
    wanted = [*(words for _, words in PROBLEMS), "不是 big5 編碼"]
    told = page.evaluate(TELL, sources)
    wrong = [
        (words, text[:100])
        for words, text in zip(wanted, told, strict=True)
        if words not in text or re.search(r"[a-z] [a-z]", text)
    ]
    assert not wrong
