import { strings } from "../../core/i18n";

export const t = strings(
  {
    title: "Study",
    blurb: "Puzzles, drills and your own list of primes.",
    waiting: "One moment…",
    retry: "Try again",
    data: "Your data",
    dataHelp: "Progress, lists, games and settings stay in this browser. Save them to a file to keep or move them.",
    save: "Save a backup",
    load: "Restore a backup",
    confirm: "What is in this browser now will be replaced by the backup.",
    replace: "Replace",
    cancel: "Cancel",
    restored: "The backup was restored.",
    refused: {
      foreign: () => "That is not a Sosu backup. Nothing was changed.",
      newer: () => "That backup is from a newer version of Sosu. Nothing was changed.",
      cut: () => "That backup is cut short or damaged. Nothing was changed.",
      damaged: (part: string) => `The backup's “${part}” is damaged. Nothing was changed.`,
    },
  },
  {
    title: "練習",
    blurb: "詰め素数大富豪、ドリル、自分の素数リスト。",
    waiting: "準備しています…",
    retry: "もう一度",
    data: "データの管理",
    dataHelp:
      "進み具合、素数リスト、対局、設定はこのブラウザーに保存されます。ファイルに書き出すと、別の端末にも移せます。",
    save: "バックアップを保存",
    load: "バックアップから復元",
    confirm: "いまこのブラウザーにあるデータは、バックアップの内容に置き換わります。",
    replace: "置き換える",
    cancel: "やめる",
    restored: "バックアップから復元しました。",
    refused: {
      foreign: () => "Sosu のバックアップではありません。何も変更していません。",
      newer: () => "新しいバージョンの Sosu のバックアップです。何も変更していません。",
      cut: () => "バックアップが途中で切れているか、壊れています。何も変更していません。",
      damaged: (part) => `バックアップの「${part}」が壊れています。何も変更していません。`,
    },
  },
);
