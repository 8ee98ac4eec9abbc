// What `check` and `doctor` say about the sandbox.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::check::text {

inline constexpr Phrase changing_files{"changing your files", "내 파일 바꾸기"};
inline constexpr Phrase reading_files{"reading your files", "내 파일 읽기"};
inline constexpr Phrase using_network{"using the network", "네트워크 사용"};
inline constexpr Phrase signalling{"stopping other processes", "다른 프로세스 종료"};
inline constexpr Phrase not_barred{"This system cannot block programs from: {0}.",
                                   "이 시스템에서는 프로그램의 다음 동작을 막지 못합니다: {0}."};
inline constexpr Phrase all_barred{
    "Programs cannot read or change your files, use the network, or stop other processes.",
    "검사하는 프로그램은 내 파일을 읽거나 바꿀 수 없고, 네트워크를 쓰거나 다른 프로세스를 종료할 "
    "수도 없습니다."};
inline constexpr Phrase sandbox_off{"Turned off by --no-sandbox.", "--no-sandbox로 껐습니다."};
inline constexpr Phrase edits_not_run{
    "Edited copies of your program were not run, because they could change your files here. They "
    "are needed for --fix and most suspect lines. To run them anyway, add --no-sandbox.",
    "내 파일을 바꿀 위험이 있어 코드를 고친 사본은 실행하지 않았습니다. --fix와 의심스러운 줄 "
    "찾기에는 이 사본이 필요합니다. 그래도 실행하려면 --no-sandbox를 붙이세요."};
inline constexpr Phrase nothing_to_allow{"--allow-read: {0} does not exist",
                                         "--allow-read: 그런 파일이나 폴더가 없습니다: {0}"};

inline constexpr Phrase no_verdict{
    "there is no verdict, because the sandbox may have caused the failure.\n{0}",
    "샌드박스 때문에 실패했을 수 있어 판정하지 않습니다.\n{0}"};
inline constexpr Phrase refused_read{
    "The sandbox did not let {0} read {1}. To allow that, add --allow-read with that path.",
    "{0} 코드가 {1} 경로를 읽으려 해서 샌드박스가 막았습니다. 허용하려면 --allow-read 뒤에 그 "
    "경로를 적으세요."};
inline constexpr Phrase refused_write{
    "The sandbox did not let {0} change {1}. A program may write only in its current folder, and "
    "--allow-read allows only reading. Remove that line, or add --no-sandbox.",
    "{0} 코드가 {1} 경로에 쓰려고 해서 샌드박스가 막았습니다. 프로그램은 현재 폴더에만 쓸 수 있고, "
    "--allow-read는 읽기만 허용합니다. 그 줄을 지우거나 --no-sandbox를 붙이세요."};
inline constexpr Phrase refused_network{
    "The sandbox did not let {0} use the network. Remove that line, or add --no-sandbox.",
    "{0} 코드가 네트워크를 쓰려고 해서 샌드박스가 막았습니다. 그 줄을 지우거나 --no-sandbox를 "
    "붙이세요."};
inline constexpr Phrase refused_signal{
    "The sandbox did not let {0} signal another process. Remove that line, or add --no-sandbox.",
    "{0} 코드가 다른 프로세스에 시그널을 보내려 해서 샌드박스가 막았습니다. 그 줄을 지우거나 "
    "--no-sandbox를 붙이세요."};
inline constexpr Phrase refused_other{
    "The sandbox seems to have stopped {0}:\n  {1}\nTo let it read a path, add --allow-read with "
    "that path. For anything else, add --no-sandbox.",
    "샌드박스가 {0} 코드의 동작을 막은 것 같습니다.\n  {1}\n읽어야 하는 경로가 있다면 --allow-read "
    "뒤에 적고, 그 밖의 경우에는 --no-sandbox를 붙이세요."};

}  // namespace myosu::check::text
