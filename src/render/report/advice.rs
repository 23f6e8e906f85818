//! What to change before submitting a solution whose answers are right.

use crate::check::{Advice, SourceLine};
use crate::render::Lang;
use crate::render::lang::say;
use crate::render::layout::name;

/// The sentence, and the line that it is about.
pub(super) fn words(lang: Lang, advice: &Advice) -> (String, Option<&SourceLine>) {
    match advice {
        Advice::RemovePackage(line) => {
            let sentence = say!(
                lang,
                "Remove the package line before you submit. With it, an online judge cannot find the class Main.",
                "제출하기 전에 package 줄을 지우세요. 그대로 내면 온라인 저지가 Main 클래스를 찾지 못합니다."
            );
            (sentence, Some(line))
        }
        Advice::RenameToMain(class) => {
            let class = name(class);
            let sentence = say!(
                lang,
                "An online judge runs the class Main, and your main method is in {class}. Make that a top-level class named Main before you submit.",
                "온라인 저지는 Main 클래스를 실행하는데, main 메서드가 {class} 클래스에 있습니다. 제출하기 전에 이 클래스를 이름이 Main인 최상위 클래스로 바꾸세요."
            );
            (sentence, None)
        }
        Advice::RemovePublic(class) => {
            let class = name(class);
            let sentence = say!(
                lang,
                "An online judge saves your code as Main.java, where only Main may be public. Take public off {class} before you submit.",
                "온라인 저지는 코드를 Main.java로 저장하므로 public 클래스는 Main뿐이어야 합니다. 제출하기 전에 {class} 앞의 public을 지우세요."
            );
            (sentence, None)
        }
        Advice::ChooseStandard(year) => {
            let sentence = say!(
                lang,
                "The solution does not compile as C++17. Choose C++{year} as the language when you submit.",
                "C++17로는 컴파일되지 않는 코드입니다. 제출할 때 언어를 C++{year} 버전으로 고르세요."
            );
            (sentence, None)
        }
        Advice::Include(headers) => {
            let lines = lang.list(headers.iter().map(|it| format!("#include <{}>", name(it))));
            let sentence = say!(
                lang,
                "Add {lines} before you submit. Newer compilers refuse a function that is called without its header.",
                "제출하기 전에 {lines} 줄을 추가하세요. 헤더 없이 함수를 쓰면 최신 컴파일러에서는 컴파일 에러가 납니다."
            );
            (sentence, None)
        }
        Advice::DoWithout(library, line) => {
            let library = name(library);
            let sentence = say!(
                lang,
                "{library} is on this computer, but is no part of the standard library that an online judge has. Do without it before you submit.",
                "{library}: 내 컴퓨터에는 있지만 표준 라이브러리가 아니어서 온라인 저지에서는 쓸 수 없습니다. 제출하기 전에 빼세요."
            );
            (sentence, Some(line))
        }
        Advice::DefineHint(hint, line) => {
            let hint = name(hint);
            let sentence = say!(
                lang,
                "This type hint uses {hint} before it is imported or defined. Python 3.14 lets that pass, but up to 3.13 it is a runtime error (NameError). Import it or remove the hint before you submit.",
                "타입 힌트에 쓴 이름({hint})을 그 전에 import하거나 정의하지 않았습니다. 파이썬 3.14에서는 넘어가지만 3.13까지는 런타임 에러(NameError)가 납니다. 제출하기 전에 import하거나 힌트를 지우세요."
            );
            (sentence, Some(line))
        }
        Advice::UseTwoLines => {
            let sentence = say!(
                lang,
                "Both numbers are printed on one line, but the problem asks for two lines. Print the score on the first and the tiles on the second before you submit.",
                "두 수를 한 줄에 출력하고 있는데, 문제에서는 두 줄로 출력하라고 합니다. 제출하기 전에 첫째 줄에 점수, 둘째 줄에 타일 개수가 나오도록 고치세요."
            );
            (sentence, None)
        }
        Advice::SpeedUp => {
            let sentence = say!(
                lang,
                "The slowest game took over 1 s. That passes only with extra time for your language, which the problem may not grant. Make it faster before you submit.",
                "가장 오래 걸린 케이스가 1초를 넘었습니다. 언어별 추가 시간이 없는 문제라면 시간 초과가 나니, 제출하기 전에 시간을 줄이세요."
            );
            (sentence, None)
        }
    }
}
