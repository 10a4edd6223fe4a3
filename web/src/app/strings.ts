import { strings } from "../core/i18n";

export const t = strings(
  {
    name: "Sosu: Prime Daifugo",
    more: "More to do",
    notFound: "There is no such page.",
    broken: "Something went wrong on this screen.",
    home: "Back to the start",
    reconnecting: "Connection lost. Reconnecting…",
    storage: {
      unavailable: "This browser's storage is blocked or full. You can still play, but nothing will be remembered.",
      newer: "A newer version of Sosu saved data here. It was left alone, so your changes will not be remembered.",
      damaged: "Some saved data was damaged. The rest was kept, and the original is under “Your data”.",
    },
    credit: "Prime Daifugo was invented by Shin-ichiro Seki in 2014.",
    licences: "Licences",
  },
  {
    name: "Sosu 素数大富豪",
    more: "メニュー",
    notFound: "ページが見つかりません。",
    broken: "この画面で問題が起きました。",
    home: "トップに戻る",
    reconnecting: "接続が切れました。再接続しています…",
    storage: {
      unavailable: "ブラウザーの保存領域が使えないか、いっぱいです。このまま遊べますが、設定や進行は保存されません。",
      newer: "新しいバージョンの Sosu のデータがあります。上書きしないため、変更は保存されません。",
      damaged: "保存データの一部が壊れていました。読めた分は残し、元のデータは「データの管理」に保管しています。",
    },
    credit: "素数大富豪は、2014年に関真一朗さんが考案したゲームです。",
    licences: "ライセンス",
  },
);
