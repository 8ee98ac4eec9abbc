#pragma once

#include "messages/sentence.hpp"

namespace myosu::format::text {

inline constexpr Phrase at_line{"{0}, line {1}: {2}\n{3}", "{0} 파일 {1}행: {2}\n{3}"};
inline constexpr Phrase expected{"expected {0}, and found {1}",
                                 "필요한 것은 {0}인데 실제로는 {1}입니다"};
inline constexpr Phrase line_end{"the end of the line", "줄의 끝"};
inline constexpr Phrase input_end{"the end of the input", "입력의 끝"};
inline constexpr Phrase a_name{"a name, or a word in quotes", "이름이나 따옴표로 묶은 단어"};
inline constexpr Phrase a_value{"a number or a name", "수나 이름"};
inline constexpr Phrase a_quoted{"a word or a letter in quotes", "따옴표로 묶은 단어나 글자"};
inline constexpr Phrase a_closing{"`end`, or the last line in quotes",
                                  "`end`나 따옴표로 묶은 마지막 줄"};
inline constexpr Phrase a_comparison{"a comparison, as in `1 ≤ N ≤ 100`",
                                     "`1 ≤ N ≤ 100` 같은 비교"};
inline constexpr Phrase not_closed{"a closing {0} is missing", "닫는 {0} 기호가 없습니다"};
inline constexpr Phrase no_dots{"write a list as `A[N]`, without dots",
                                "목록은 말줄임표 없이 `A[N]`처럼 적으세요"};
inline constexpr Phrase newer_version{"this format needs a newer Myosu",
                                      "더 새로운 Myosu가 있어야 읽을 수 있는 형식입니다"};
inline constexpr Phrase too_long{"a format file has at most {0} lines of {1} bytes",
                                 "형식 파일은 {0}줄, 한 줄에 {1}바이트까지만 쓸 수 있습니다"};
inline constexpr Phrase no_layout{
    "the layout is missing. Start with the input's first line, such as `N M`",
    "입력의 모양이 없습니다. `N M`처럼 입력의 첫 줄부터 적으세요"};
inline constexpr Phrase no_names{"no value is named here. Give each value a name, such as `N`",
                                 "이름이 붙은 값이 없습니다. 값마다 `N` 같은 이름을 붙이세요"};
inline constexpr Phrase no_where{"conditions go below a line that says `where`",
                                 "조건은 `where`라고 적은 줄 아래에 쓰세요"};
inline constexpr Phrase after_solution{
    "`solution(...)` is the whole layout, so `where` must come next",
    "`solution(...)` 한 줄이 입력의 모양 전체이므로 다음 줄은 `where`여야 합니다"};
inline constexpr Phrase after_end{
    "nothing can follow `until end:`. Indent this line, or put `where` above it",
    "`until end:` 뒤에는 아무것도 올 수 없습니다. 이 줄을 들여 쓰거나 위에 `where`를 적으세요"};
inline constexpr Phrase bad_indent{
    "this line's indent does not match the lines above. Only a heading such as `N times:` opens a "
    "block",
    "윗줄들과 들여쓰기가 다릅니다. `N times:` 같은 줄 다음에만 들여 쓸 수 있습니다"};
inline constexpr Phrase empty_block{"this block is empty. Indent the lines that belong to it",
                                    "블록이 비어 있습니다. 블록에 속하는 줄을 들여 쓰세요"};
inline constexpr Phrase bad_heading{
    "a block starts with `N times:`, `until \"0\":`, `until end:` or `either:`, and conditions go "
    "below `where`",
    "블록은 `N times:`, `until \"0\":`, `until end:`, `either:` 중 하나로 시작하고, 조건은 `where` "
    "아래에 씁니다"};
inline constexpr Phrase bad_alternative{
    "`either:` takes up to 64 plain lines, or blocks with `or:` between them. It cannot be "
    "directly inside another `either:`",
    "`either:` 아래에는 한 줄짜리 선택지나 `or:`로 나눈 블록을 64개까지 쓸 수 있습니다. `either:` "
    "바로 안에 또 쓸 수는 없습니다"};
inline constexpr Phrase comma_in_number{
    "there is a comma between two numbers here. In one number, three digits follow each comma, as "
    "in 100,000",
    "쉼표가 두 수 사이에 있습니다. 하나의 수라면 100,000처럼 쉼표마다 세 자리씩 적으세요"};
inline constexpr Phrase calls_follow{
    "after `new`, write `Q times:`, and under it a line for each method, such as `put(key, value)`",
    "`new` 다음 줄에는 `Q times:`를 적고, 그 아래에 `put(key, value)`처럼 메서드를 한 줄씩 "
    "적으세요"};
inline constexpr Phrase lost_exponent{
    "does {0} mean {1}? Copying a page loses its exponents. Write {1}, or `{2} + 1` if you mean "
    "the plain number",
    "{0}의 원래 표기가 {1} 아닌가요? 페이지를 복사하면 지수 표시가 사라집니다. 지수라면 {1}, 수 "
    "그대로라면 `{2} + 1` 꼴로 적으세요"};
inline constexpr Phrase doubtful_exponent{
    "Note: {0}, line {1}: {2} was read as a plain number. If the page has {3}, write that.",
    "참고: {0} {1}행: {2} 그대로 읽었습니다. 문제에 적힌 값이 {3}이라면 그렇게 고치세요."};
inline constexpr Phrase point_in_number{
    "the limit of an integer has a decimal point here. Write 100,000 for 100.000, or say how many "
    "decimals the value has",
    "정수의 범위에 소수점이 있습니다. 100.000은 100,000으로 적고, 소수라면 `x: 3 decimals`처럼 "
    "자릿수를 밝히세요"};
inline constexpr Phrase late_guard{
    "after `if`, name a value that comes before those that the condition is about. Totals cannot "
    "be used here",
    "`if` 뒤에는 조건의 대상보다 먼저 나오는 값을 적으세요. 여기에는 sum과 count를 쓸 수 없습니다"};
inline constexpr Phrase two_interval_ends{
    "an interval is two numbers on one row of a block, as in `L R: disjoint`",
    "구간은 `L R: disjoint`처럼 반복 블록의 한 줄에 있는 두 수로 적습니다"};
inline constexpr Phrase date_parts{
    "a date is `Y M D: date` or `M D: date`, with the names in that order",
    "날짜는 `Y M D: date`나 `M D: date`처럼 연, 월, 일 순서로 적습니다"};
inline constexpr Phrase no_brackets{"the alphabet needs whole pairs of (), [] or {}",
                                    "문자 목록에 (), [], {} 중 하나가 짝을 갖추어 있어야 합니다"};
inline constexpr Phrase bad_pattern{
    "a pattern is letters and sets such as [a-z], each of which may have ?, *, + or {1,3} after "
    "it, with counts up to 200. Put \\ before any other symbol",
    "패턴은 글자와 [a-z] 같은 집합으로 적고, 그 뒤에 ?, *, +, {1,3}(200까지)을 붙일 수 있습니다. "
    "그 밖의 기호 앞에는 \\를 붙이세요"};
inline constexpr Phrase name_twice{
    "{0} is already a name, on line {1}. Give this value another name",
    "{0}: {1}행에서 이미 쓴 이름입니다. 다른 이름을 붙이세요"};
inline constexpr Phrase bad_count{
    "a count must be a whole number, made of single values that come before it",
    "개수는 앞서 나온 단일 값으로 이루어진 정수여야 합니다"};
inline constexpr Phrase three_brackets{
    "a list has at most two brackets. Put `A[N][M]` in a block such as `H times:`",
    "대괄호는 두 개까지 쓸 수 있습니다. `H times:` 같은 블록 안에 `A[N][M]`을 넣으세요"};
inline constexpr Phrase grid_alone{"`A[N][M]` is N lines, so give it a line of its own",
                                   "`A[N][M]`은 N줄을 뜻하므로 한 줄에 따로 적으세요"};
inline constexpr Phrase misspelt{"`{0}` is unknown. Did you mean `{1}`?",
                                 "알 수 없는 단어입니다: `{0}`. 혹시 `{1}` 아닌가요?"};
inline constexpr Phrase unknown_name{
    "`{0}` is not in the layout yet. The names so far: {1}",
    "입력의 모양에 아직 나오지 않은 이름입니다: `{0}`. 쓸 수 있는 이름: {1}"};
inline constexpr Phrase unknown_function = by_front_end(
    {"`{0}` is not a function. Use one of {1}, or leave this condition to --validator",
     "없는 함수입니다: `{0}`. {1} 중 하나를 쓰거나 이 조건은 --validator에 맡기세요"},
    {"`{0}` is not a function. Use one of {1}", "없는 함수입니다: `{0}`. {1} 중 하나를 쓰세요"});
inline constexpr Phrase unknown_trait =
    by_front_end({"expected an alphabet such as [a-z], a list of values, or one of: {0}. Leave "
                  "anything else to --validator",
                  "[a-z] 같은 글자 범위, 값의 목록, 또는 다음 중 하나가 필요합니다: {0}. 그 밖의 "
                  "조건은 --validator에 맡기세요"},
                 {"expected an alphabet such as [a-z], a list of values, or one of: {0}",
                  "[a-z] 같은 글자 범위, 값의 목록, 또는 다음 중 하나가 필요합니다: {0}"});
inline constexpr Phrase neighbours{
    "to compare neighbouring values, use a property, as in `A: sorted, distinct`",
    "이웃한 값의 관계는 `A: sorted, distinct`처럼 적으세요"};
inline constexpr Phrase is_string{"{0} is a string. Its length is |{0}|",
                                  "{0}의 값은 문자열입니다. 길이는 |{0}|처럼 적으세요"};
inline constexpr Phrase is_word{
    "{0} is a word, and can only be counted, as in count({0}, \"x\")",
    "{0}의 값은 단어이므로 count({0}, \"x\")처럼 개수만 셀 수 있습니다"};
inline constexpr Phrase wrong_kind{
    "this does not apply to a value such as {0}. See docs/format.md for where each property can be "
    "used",
    "{0} 같은 값에는 쓸 수 없는 조건입니다. 어디에 쓸 수 있는지는 docs/format.ko.md를 보세요"};
inline constexpr Phrase not_repeated{
    "{0} comes only once, and this needs a list or a block. To say that two values differ, write "
    "`a ≠ b`",
    "{0}의 값은 하나뿐인데, 이 조건은 목록이나 블록에만 쓸 수 있습니다. 두 값이 다르다는 조건은 `a "
    "≠ b`처럼 적으세요"};
inline constexpr Phrase never_has{
    "{0} can never contain what is counted here. Add it to the values or letters of {0}",
    "{0}에는 여기서 세는 값이 나올 수 없습니다. {0}의 값이나 글자 목록에 넣으세요"};
inline constexpr Phrase two_ends{
    "an edge is two names on one row, as in `u v: tree on N`",
    "간선은 `u v: tree on N`처럼 같은 줄에 있는 이름 두 개로 적습니다"};
inline constexpr Phrase bad_divisor{"divide only by a positive whole number",
                                    "양의 정수로만 나눌 수 있습니다"};
inline constexpr Phrase bad_power{
    "a power takes whole numbers. Write a small number as 0.001",
    "거듭제곱에는 정수만 쓸 수 있습니다. 작은 수는 0.001처럼 적으세요"};
inline constexpr Phrase bad_range{
    "a range of letters goes from low to high, as in [a-z]. For a minus sign, write \\-",
    "글자 범위는 [a-z]처럼 작은 쪽부터 적습니다. 빼기 기호 자체는 \\-로 적으세요"};
inline constexpr Phrase bad_option{
    "this must be a whole number of up to 18 digits. Put anything else in quotes",
    "18자리 이하의 정수여야 합니다. 그 밖의 값은 따옴표로 묶으세요"};
inline constexpr Phrase empty_word{"a word cannot be empty", "빈 단어는 쓸 수 없습니다"};
inline constexpr Phrase no_name_compared{"this compares only numbers. Put a name between them",
                                         "수끼리만 비교하고 있습니다. 사이에 이름을 넣으세요"};
inline constexpr Phrase no_row{
    "`i` is the position in a list or a block, and no name here is in one",
    "`i`는 목록이나 블록에서의 순번인데, 여기에는 그런 이름이 없습니다"};
inline constexpr Phrase unrelated = by_front_end(
    {"these values are in separate lists or blocks, so they cannot be compared here. Leave this "
     "condition to --validator",
     "따로따로 반복되는 값이라 여기서는 비교할 수 없습니다. 이 조건은 --validator에 맡기세요"},
    {"these values are in separate lists or blocks, so they cannot be compared here",
     "따로따로 반복되는 값이라 여기서는 비교할 수 없습니다"});
inline constexpr Phrase no_bounds{
    "{0} has no upper bound. Below `where`, add a line such as `1 ≤ {0} ≤ 100`",
    "{0}의 상한이 없습니다. `where` 아래에 `1 ≤ {0} ≤ 100` 같은 줄을 넣으세요"};
inline constexpr Phrase no_lower_bound{
    "{0} has no lower bound. Below `where`, add a line such as `1 ≤ {0}`",
    "{0}의 하한이 없습니다. `where` 아래에 `1 ≤ {0}` 같은 줄을 넣으세요"};
inline constexpr Phrase too_wide{
    "{0} does not fit 64 bits. Make it a string: `{0}: [0-9], no leading zero` and `1 ≤ |{0}| ≤ "
    "100`",
    "{0}의 범위가 64비트를 넘습니다. `{0}: [0-9], no leading zero`와 `1 ≤ |{0}| ≤ 100`처럼 "
    "문자열로 적으세요"};
inline constexpr Phrase impossible{
    "no input can meet this together with the other conditions. Check its numbers and the "
    "direction of its inequality signs",
    "다른 조건과 함께 이 조건을 만족하는 입력이 없습니다. 수와 부등호의 방향을 확인하세요"};
inline constexpr Phrase none_made =
    by_front_end({"no input of up to {0} values was found that meets this together with the other "
                  "conditions. Loosen it, or leave it to --validator",
                  "값이 {0}개 이하인 입력 중에서 다른 조건과 함께 이 조건을 만족하는 것을 찾지 "
                  "못했습니다. 조건을 느슨하게 하거나 --validator에 맡기세요"},
                 {"no input of up to {0} values was found that meets this together with the other "
                  "conditions. Loosen it, or write a generator",
                  "값이 {0}개 이하인 입력 중에서 다른 조건과 함께 이 조건을 만족하는 것을 찾지 "
                  "못했습니다. 조건을 느슨하게 하거나 생성기를 쓰세요"});

inline constexpr Phrase misread{"line {0} of the input: expected {1}, and found {2}",
                                "입력의 {0}행: 필요한 것은 {1}인데 실제로는 {2}입니다"};
inline constexpr Phrase value_of{"a value of {0}", "{0}의 값"};
inline constexpr Phrase an_alternative{"one of the lines of `either:`",
                                       "`either:`에 적힌 줄 중 하나"};
inline constexpr Phrase wrong_arguments{"the shape of the arguments does not match the format",
                                        "인자의 모양이 형식 파일과 다릅니다"};
inline constexpr Phrase not_text{"the input is not UTF-8", "입력이 UTF-8이 아닙니다"};
inline constexpr Phrase broken{"line {0} of the format is not satisfied: {1}",
                               "형식 파일의 {0}행에 어긋납니다: {1}"};

inline constexpr Phrase draft_heading{
    "A draft from the samples. Add the limits from the statement.",
    "예제로 만든 초안입니다. 문제에 적힌 제한을 옮겨 적으세요."};
inline constexpr Phrase draft_ranges{
    "The ranges in the samples. Replace them with the statement's limits.",
    "예제에 나온 범위입니다. 문제의 제한으로 바꾸세요."};
inline constexpr Phrase draft_guesses{
    "True in every sample. Delete those that the statement does not guarantee.",
    "모든 예제에서 성립하는 조건입니다. 문제가 보장하지 않는 것은 지우세요."};
inline constexpr Phrase draft_doubts{
    "Maybe true only by chance. Remove the # if the statement guarantees it.",
    "우연일 수도 있는 조건입니다. 문제가 보장하는 것만 #을 지우세요."};
inline constexpr Phrase not_for_formats{
    "--format takes no game and none of a game's options",
    "--format은 게임 이름이나 게임용 옵션과 함께 쓸 수 없습니다"};
inline constexpr Phrase only_for_formats{"--largest needs --format",
                                         "--largest는 --format과 함께 써야 합니다"};
inline constexpr Phrase out_of_time{"the time limit was reached after {0} cases",
                                    "케이스 {0}개를 만든 뒤 시간 제한에 걸렸습니다"};
inline constexpr Phrase no_draft = by_front_end(
    {"no layout fits all of these samples. docs/format.md shows how to write one",
     "모든 예제에 맞는 입력의 모양을 찾지 못했습니다. 직접 적는 방법은 docs/format.ko.md에 "
     "있습니다"},
    {"no layout fits all of these samples. Write it as the statement does",
     "모든 예제에 맞는 입력의 모양을 찾지 못했습니다. 문제에 적힌 대로 직접 적어 주세요"});

}  // namespace myosu::format::text
