// Collections of problems.
#pragma once

#include "messages/sentence.hpp"

namespace myosu::check::text {

inline constexpr Phrase no_such_problem{
    "{0} is neither a game (see myosu games) nor a problem folder",
    "게임 이름(myosu games 참고)도 문제 폴더도 아닙니다: {0}"};
inline constexpr Phrase unknown_number{
    "{0} is not a game or a folder, and is in none of the added collections. Add a collection that "
    "has it:\n  myosu problems add FOLDER_OR_GIT_URL\nor give the samples and an accepted "
    "program:\n"
    "  myosu check --ref ACCEPTED --samples FOLDER PROGRAM",
    "{0} 문제는 게임도 폴더도 아니고, 추가한 문제 모음에도 없습니다. 이 문제가 든 모음을 "
    "추가하거나\n  myosu problems add 폴더_또는_GIT_주소\n예제와 맞은 코드를 주세요.\n"
    "  myosu check --ref 맞은_코드 --samples 예제_폴더 내_코드"};
inline constexpr Phrase ambiguous_number{
    "several judges have a problem {0}. Write one of these: {1}",
    "{0}번 문제가 여러 사이트에 있습니다. 이 중 하나로 적어 주세요: {1}"};
inline constexpr Phrase no_data_folder{
    "there is no place for the list of collections: set HOME or XDG_DATA_HOME",
    "문제 모음 목록을 둘 곳이 없습니다. HOME이나 XDG_DATA_HOME을 설정해 주세요"};
inline constexpr Phrase no_collection_here{"{0} is neither a folder nor a git URL",
                                           "폴더도 git 주소도 아닙니다: {0}"};
inline constexpr Phrase no_problems_in{"{0} has no problem folders, such as testcase/boj/1931",
                                       "{0}에 testcase/boj/1931 같은 문제 폴더가 없습니다"};
inline constexpr Phrase unknown_collection{
    "no collection is called {0} (see myosu problems list)",
    "그런 이름의 문제 모음이 없습니다(myosu problems list 참고): {0}"};
inline constexpr Phrase newer_collection{"{0} was written by a newer Myosu",
                                         "{0} 파일은 더 새로운 Myosu가 쓴 것입니다"};
inline constexpr Phrase git_failed{"git could not fetch {0}", "git으로 가져오지 못했습니다: {0}"};
inline constexpr Phrase broken_clone{
    "git cannot read {0}, so it was left as it is. Save your own files from it, delete the folder, "
    "and try again",
    "git으로 {0} 폴더를 읽을 수 없어 그대로 두었습니다. 필요한 파일을 옮기고 폴더를 지운 뒤 다시 "
    "시도하세요"};
inline constexpr Phrase update_loses_commits{
    "{0} was not updated, because that would drop your commits:\n{1}To keep them and update, run "
    "git pull --rebase in that folder",
    "갱신하면 직접 만든 커밋이 사라지므로 {0} 폴더를 그대로 두었습니다.\n{1}커밋을 남기면서 "
    "갱신하려면 그 폴더에서 git pull --rebase를 실행하세요"};
inline constexpr Phrase update_loses_files{
    "{0} was not updated, because that would overwrite one of the files that you added or "
    "changed:\n{1}Move it out of that folder, and try again",
    "갱신하면 직접 넣거나 고친 파일을 덮어쓰게 되므로 {0} 폴더를 그대로 두었습니다.\n{1}그 파일을 "
    "폴더 밖으로 옮긴 뒤 다시 시도하세요"};
inline constexpr Phrase remove_loses_work{
    "nothing was removed, because {0} has your own files or commits:\n{1}Save what you need, "
    "delete that folder, and try again",
    "{0} 폴더에 직접 만든 파일이나 커밋이 있어 아무것도 지우지 않았습니다.\n{1}필요한 것을 옮기고 "
    "그 폴더를 지운 뒤 다시 시도하세요"};
inline constexpr Phrase cannot_delete{"could not delete all of {0}",
                                      "{0} 폴더를 다 지우지 못했습니다"};
inline constexpr Phrase link_leaves_clone{
    "{0} is a link that leads out of its collection, so it was not read. If the link is yours, "
    "replace it with a copy of the file",
    "{0} 파일은 문제 모음 밖을 가리키는 링크여서 읽지 않았습니다. 직접 만든 링크라면 그 자리에 "
    "사본을 두세요"};

inline constexpr Phrase collection_added{"Added {0}. Problems: {1}.",
                                         "{0} 모음을 추가했습니다. 문제는 {1}개입니다."};
inline constexpr Phrase collection_row{"{0}  {2}  (problems: {1})", "{0}  {2}  (문제 {1}개)"};
inline constexpr Phrase no_collections{
    "No collections yet. Add one: myosu problems add FOLDER_OR_GIT_URL",
    "아직 문제 모음이 없습니다. 추가하려면: myosu problems add 폴더_또는_GIT_주소"};
inline constexpr Phrase collection_removed{"Removed {0}.", "{0} 모음을 지웠습니다."};
inline constexpr Phrase collection_forgotten{
    "Removed {0} from the list. Its folder was not changed.",
    "{0} 모음을 목록에서 뺐습니다. 폴더는 그대로 두었습니다."};

}  // namespace myosu::check::text
