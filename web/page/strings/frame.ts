const en = {
  tagline: "Small counterexamples for your programs, and exact answers to grid games",
  otherLanguage: "한국어",
  footer: "Everything runs in this browser. Nothing is sent anywhere.",
  servedFooter: "Everything runs on this computer. Nothing is sent anywhere else.",
  clearList: "Clear the list",
  reallyClear: (count: number) =>
    `Delete all ${count} entries of this list? They cannot be brought back.`,
  noLinkHere:
    "This address works only on your computer. Send the file instead, and load it with Open a file.",
  cancel: "Cancel",
  close: "Close",
  copied: "Copied.",
  notCopied: "The browser would not copy it. Select the text and copy it yourself.",
  share: "Share",
  link: "Link",
  linkCopied: "Link copied.",
  tooLongToLink: "This is too long for a link. Send the file, and load it with Open a file.",
  saveFile: "Save the file",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit",
  notices: {
    damagedLink: "This link is damaged: part of it is missing or changed.",
    noSolver: "The solver could not be loaded. Reload the page to try again.",
    badCheckFile: "That file is not a check that this page has saved.",
    newerLink: "This link was made by a newer version of Myosu.",
    notSaved:
      "Your latest changes are not saved: the browser's storage is full or blocked. Keep them with Share, or clear a list of earlier work.",
    damagedWork: "Some saved work could not be read. It has not been deleted.",
    badFile: "That file is not UTF-8 text of at most 20 MB. Save it as UTF-8 and try again.",
  },
};

const ko: typeof en = {
  tagline: "내 코드의 작은 반례, 그리고 격자 게임의 정확한 답",
  otherLanguage: "English",
  footer: "모든 계산은 이 브라우저 안에서 이루어지며, 어디로도 전송되지 않습니다.",
  servedFooter: "모든 계산은 이 컴퓨터 안에서 이루어지며, 밖으로 전송되지 않습니다.",
  clearList: "목록 비우기",
  reallyClear: (count) => `이 목록의 항목 ${count}개를 모두 지울까요? 되돌릴 수 없습니다.`,
  noLinkHere:
    "이 주소는 내 컴퓨터에서만 열립니다. 파일로 저장해 보내면 ‘파일 열기’로 열 수 있습니다.",
  cancel: "취소",
  close: "닫기",
  copied: "복사했습니다.",
  notCopied: "브라우저가 복사를 막았습니다. 내용을 직접 선택해서 복사해 주세요.",
  share: "공유",
  link: "링크",
  linkCopied: "링크를 복사했습니다.",
  tooLongToLink: "링크에 담기에는 너무 깁니다. 파일로 저장해 보내면 ‘파일 열기’로 열 수 있습니다.",
  saveFile: "파일로 저장",
  zoomIn: "확대",
  zoomOut: "축소",
  fit: "전체 보기",
  notices: {
    damagedLink: "링크가 손상되었습니다. 일부가 잘렸거나 바뀐 것 같습니다.",
    noSolver: "풀이 엔진을 불러오지 못했습니다. 페이지를 새로 고쳐 주세요.",
    badCheckFile: "이 페이지에서 저장한 검사 파일이 아닙니다.",
    newerLink: "더 새로운 버전의 묘수에서 만든 링크입니다.",
    notSaved:
      "브라우저 저장 공간이 가득 찼거나 막혀 있어 최근 작업을 저장하지 못했습니다. ‘공유’로 따로 보관하거나 이전 작업 목록을 비워 주세요.",
    damagedWork: "저장된 작업 일부를 읽지 못했습니다. 지우지는 않았습니다.",
    badFile: "20 MB 이하의 UTF-8 텍스트 파일이 아닙니다. UTF-8로 저장한 뒤 다시 열어 주세요.",
  },
};

export const frameStrings = { en, ko };
