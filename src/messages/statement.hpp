#pragma once

#include "messages/sentence.hpp"

namespace myosu::statement::text {

inline constexpr Phrase no_statement = by_front_end(
    {"{0} has no statement that can be read. On the problem's page, select all (Ctrl+A), copy, and "
     "paste into a file, or save the page as HTML. It must include the input section and the "
     "samples",
     "{0}에서 문제를 찾지 못했습니다. 문제 페이지에서 전체 선택(Ctrl+A)하고 복사해 파일에 붙여 "
     "넣거나, 페이지를 HTML로 저장하세요. 입력 설명과 예제가 들어 있어야 합니다"},
    {"No problem was found in this text. On the problem's page, select all (Ctrl+A), copy, and "
     "paste here. It must include the input section and the samples.",
     "붙여 넣은 글에서 문제를 찾지 못했습니다. 문제 페이지에서 전체 선택(Ctrl+A)하고 복사해 여기에 "
     "붙여 넣으세요. 입력 설명과 예제가 들어 있어야 합니다."});
inline constexpr Phrase no_samples =
    by_front_end({"{0} has a statement, but no sample was found in it. Copy the page down to its "
                  "last sample, or give the samples with --samples",
                  "{0}에 문제는 있지만 예제를 찾지 못했습니다. 마지막 예제까지 복사하거나 "
                  "--samples로 예제를 주세요"},
                 {"The problem was found, but no sample. Copy the page down to its last sample, or "
                  "add the samples under More.",
                  "문제는 찾았지만 예제가 없습니다. 마지막 예제까지 복사하거나 ‘더 보기’에서 "
                  "예제를 직접 넣으세요."});
inline constexpr Phrase shortened_samples =
    by_front_end({"the sample in {0} is cut short with dots. Download the whole one from the page, "
                  "and give it with --samples",
                  "{0}의 예제는 뒷부분이 생략되어 있습니다. 문제 페이지에서 예제 파일을 내려받아 "
                  "--samples로 주세요"},
                 {"The page's sample is cut short with dots. Download the whole one from the "
                  "judge, and add it under More.",
                  "예제의 뒷부분이 생략되어 있습니다. 문제 페이지에서 예제 파일을 내려받아 ‘더 "
                  "보기’에서 넣으세요."});
inline constexpr Phrase two_from_input{
    "--statement and --input cannot both be standard input",
    "--statement와 --input을 둘 다 표준 입력으로 줄 수는 없습니다"};
inline constexpr Phrase no_place_for_page{
    "there is no home folder to keep the page in. Save it as a file, and name that",
    "페이지를 보관할 홈 폴더가 없습니다. 파일로 저장한 뒤 그 파일을 주세요"};
inline constexpr Phrase samples_or_statement{"--statement or --samples is required",
                                             "--statement나 --samples가 필요합니다"};
inline constexpr Phrase reference_needs_out{
    "--ref writes answers, so it needs --format and --out",
    "--ref는 답을 파일로 쓰므로 --format과 --out이 필요합니다"};

inline constexpr Phrase guessed_lines{"Not read from the statement, but guessed from the samples:",
                                      "문제에서 읽지 못해 예제로 짐작한 것:"};
inline constexpr Phrase unread_lines{"These sentences were not understood, so check them yourself:",
                                     "다음 문장은 이해하지 못했으니 직접 확인하세요."};
inline constexpr Phrase differs{
    "your program and the reference differ on an input that was made from the statement",
    "결과가 다릅니다. 다만 문제를 자동으로 읽어 만든 입력이라 오답이라고 확정할 수는 없습니다"};
inline constexpr Phrase fails{"your program failed on an input that was made from the statement",
                              "프로그램이 실패했습니다. 다만 문제를 자동으로 읽어 만든 입력이라 "
                              "오답이라고 확정할 수는 없습니다"};
inline constexpr Phrase unsure_sample{
    "your program failed on a sample, but the page does not show where that sample ends",
    "예제에서 실패했지만, 붙여 넣은 글로는 그 예제가 어디서 끝나는지 알 수 없습니다"};
inline constexpr Phrase was_read{
    "This input meets the conditions that were read from the statement.",
    "문제에서 읽은 조건을 지키는 입력입니다."};
inline constexpr Phrase keeps_one{
    "This input meets the one condition that was read from the statement:",
    "이 입력은 문제에서 읽은 조건 1개를 지킵니다."};
inline constexpr Phrase keeps_all{
    "This input meets the {0} conditions that were read from the statement:",
    "이 입력은 문제에서 읽은 조건 {0}개를 모두 지킵니다."};
inline constexpr Phrase cases_kept{"The cases met these conditions of the statement:",
                                   "케이스는 문제의 다음 조건을 지켰습니다."};
inline constexpr Phrase layout_read{"The layout of the input:", "입력의 모양:"};
inline constexpr Phrase if_read_rightly{
    "If the statement has no other conditions, the input is valid.",
    "문제의 조건이 이것뿐이라면 올바른 입력입니다."};
inline constexpr Phrase limits_reached{"The minimum and the maximum of each limit were tested.",
                                       "위 제한의 양쪽 끝을 모두 시험했습니다."};
inline constexpr Phrase next_step{
    "For a definite verdict, save these conditions, correct them, and check again:",
    "읽은 내용을 고치거나 확실한 판정을 받으려면 파일로 저장해 손본 뒤 그 파일로 검사하세요."};
inline constexpr Phrase mend_breaks_sample{
    "Sample {0} breaks the conditions as you changed them: {1}",
    "고친 조건에 예제 {0}번이 맞지 않습니다: {1}"};
inline constexpr Phrase bad_mend{"The conditions cannot be used as you changed them: {0}",
                                 "고친 조건을 쓸 수 없습니다: {0}"};
inline constexpr Phrase no_reading{
    "Note: no layout was found that fits the samples, so the statement's limits were not used.",
    "참고: 예제에 맞는 입력 모양을 찾지 못해 문제의 제한은 쓰지 않았습니다."};
inline constexpr Phrase read_limits{"From the page: {0}.", "페이지에서 읽은 것: {0}."};
inline constexpr Phrase samples_read{"samples: {0}", "예제 {0}개"};
inline constexpr Phrase seconds_read{"time: {0} s", "시간 {0}초"};
inline constexpr Phrase memory_read{"memory: {0} MB", "메모리 {0} MB"};
inline constexpr Phrase tolerance_read{"allowed error: {0}", "허용 오차 {0}"};

}  // namespace myosu::statement::text
