// sosu serve: the web app and online play.
#include <cstdio>
#include <filesystem>

#include "cli/command.hpp"
#include "cli/invocation.hpp"
#include "cli/output.hpp"
#include "notation/plain_text.hpp"
#include "server/server.hpp"
#include "server/store/eraser.hpp"

namespace sosu::cli {
namespace {

constexpr std::uint16_t kUsualPort = 1729;
constexpr std::size_t kLongestPathShown = 300;
constexpr std::uint64_t kLargestQuotaMiB = 1'000'000'000;

server::ServerOptions server_options(const Invocation& call) {
  server::ServerOptions options{
      .host = call.text("--host").value_or("127.0.0.1"),
      .port = static_cast<std::uint16_t>(call.number("--port", 0, 65535).value_or(kUsualPort)),
      .origins = call.texts("--origin"),
      .proxies = call.texts("--proxy"),
      .web_root = call.text("--web-root")};
  for (const auto& [name, bytes] :
       {std::pair("--quota", &options.quota.server), {"--address-quota", &options.quota.address}}) {
    if (const auto mib = call.number(name, 1, kLargestQuotaMiB))
      *bytes = static_cast<std::int64_t>(*mib) * server::kMiB;
  }
  if (const auto data = call.text("--data")) {
    options.data = *data;
  } else if (const auto usual = server::default_data_folder()) {
    options.data = *usual;
  } else {
    throw UsageError(
        call.say({"HOME is not set, so name a folder for the games with --data",
                  "HOME が設定されていません。対局を保存するフォルダを --data で指定してください"}));
  }
  return options;
}

std::string describe_start_error(const server::StartError& error, const server::ServerOptions& options,
                                 const Invocation& call) {
  using Kind = server::StartError::Kind;
  const std::string detail = printable(error.what(), kLongestPathShown);
  const std::string data = printable(options.data.string(), kLongestPathShown);
  switch (error.kind) {
    case Kind::PortTaken:
      return call.say(
          {"port {} is already in use. Stop the program that has it, or choose another with --port "
           "(--port 0 picks a free one)",
           "ポート {} はすでに使われています。使用中のプログラムを止めるか、--port "
           "で別の番号を指定してください（--port 0 なら空いている番号を選びます）"},
          options.port);
    case Kind::CannotListen:
      return call.say({"cannot listen on {}, port {}: {}", "{} のポート {} で待ち受けできません: {}"},
                      printable(options.host), options.port, detail);
    case Kind::BadOrigin:
      return call.say({"--origin {}: write it as https://example.org, without a path",
                       "--origin {}: https://example.org のように、パスを付けずに指定してください"},
                      detail);
    case Kind::BadProxy:
      return call.say({"--proxy {}: this is not an IP address", "--proxy {}: IP アドレスではありません"},
                      detail);
    case Kind::DataInUse:
      return call.say(
          {"another sosu serve is using {}. Stop it, or choose another folder with --data",
           "{} は別の sosu serve が使用中です。そちらを止めるか、--data で別のフォルダを指定してください"},
          data);
    case Kind::NewerData:
      return call.say(
          {"the database in {} is from a newer Sosu (schema version {}), and was left untouched. "
           "Update Sosu, or choose another folder with --data",
           "{} のデータベースは新しい版の Sosu のものです（スキーマ {}）。変更はしていません。Sosu "
           "を更新するか、--data で別のフォルダを指定してください"},
          data, detail);
    case Kind::OlderData:
      return call.say(
          {"the database in {} is from an older Sosu. Start this version's sosu serve on it first",
           "{} のデータベースは古い版の Sosu のものです。先に、この版の sosu serve を一度起動してください"},
          data);
    case Kind::DamagedData:
      return call.say(
          {"the database in {} is damaged ({}), and was left untouched. Restore a backup, or move "
           "sosu.db and sosu.db-wal away to start with no games",
           "{} のデータベースが壊れています（{}）。変更はしていません。バックアップから復元してください。"
           "空の状態から始めるには、sosu.db と sosu.db-wal を別の場所へ移してください"},
          data, detail);
    case Kind::BadData: break;
  }
  if (call.has("--erase")) {
    return call.say({"cannot change the database in {}: {}", "{} のデータベースを変更できません: {}"}, data,
                    detail);
  }
  return call.say({"cannot keep games in {}: {}", "{} に対局を保存できません: {}"}, data, detail);
}

Exit erase_by_name(const Invocation& call, const server::ServerOptions& options, const std::string& name) {
  switch (server::erase_stored(options.data, name)) {
    case server::Erased::Replay:
      print_line(call.say({"Erased the replay.", "リプレイを削除しました。"}));
      break;
    case server::Erased::Table:
      print_line(call.say({"Erased the table.", "ルーム（対局）を削除しました。"}));
      break;
    case server::Erased::Event: print_line(call.say({"Erased the event.", "大会を削除しました。"})); break;
    case server::Erased::Copy:
      print_line(call.say({"Erased the player's copy.", "プレイヤーのデータの控えを削除しました。"}));
      break;
    case server::Erased::Nothing:
      throw UsageError(
          call.say({"--erase {}: {} has no such replay, room, event or player's copy",
                    "--erase {}: {} には、該当するリプレイ・ルーム・大会・データの控えがありません"},
                   printable(name), printable(options.data.string(), kLongestPathShown)));
  }
  return Exit::Yes;
}

Exit run_serve(const Invocation& call) {
  const server::ServerOptions options = server_options(call);
  try {
    if (const auto name = call.text("--erase")) return erase_by_name(call, options, *name);
    server::Server server(options);
    const std::vector<std::string> urls = server.urls();
    print_line(call.say({"Open {} in a browser to play.", "ブラウザで {} を開くと遊べます。"},
                        styled(Style::Bold, urls.front())));
    for (std::size_t i = 1; i < urls.size(); ++i) {
      print_line(call.say({"From other devices: {}", "ほかの端末からは {}"}, styled(Style::Bold, urls[i])));
    }
    print_line(call.say(
        {"Games are kept in {}. Ctrl-C stops the server.", "対局は {} に保存されます。Ctrl-C で終了します。"},
        printable(options.data.string(), kLongestPathShown)));
    // No reason to stop: the output may be a log on a disk that is full for the moment.
    if (std::fflush(stdout) != 0) {
      print_error(call.say(
          {"cannot write the output, but serving at {}", "出力を書き込めませんが、{} で起動しています"},
          urls.front()));
    }
    server.run();
  } catch (const server::StartError& error) {
    throw UsageError(describe_start_error(error, options, call));
  }
  return Exit::Yes;
}

}  // namespace

Command serve_command() {
  return {
      .name = "serve",
      .summary = {"serve the web app, to play in a browser alone or with friends",
                  "ブラウザで遊ぶためのサーバーを起動する（CPU 戦・オンライン対戦）"},
      .options =
          {
              {"--host",
               "HOST",
               {"the address to listen on; 0.0.0.0 lets other devices in (default: 127.0.0.1)",
                "待ち受けるアドレス。0.0.0.0 にするとほかの端末からも接続できる（既定: 127.0.0.1）"}},
              {"--port",
               "N",
               {"the port; 0 picks a free one (default: 1729)",
                "ポート番号。0 なら空いている番号を選ぶ（既定: 1729）"}},
              {"--data",
               "DIR",
               {"where games are kept (default: $XDG_DATA_HOME/sosu or ~/.local/share/sosu)",
                "対局を保存するフォルダ（既定: $XDG_DATA_HOME/sosu または ~/.local/share/sosu）"}},
              {"--origin",
               "URL",
               {"the public address, for a reverse proxy that does not pass Host on",
                "公開する URL。Host ヘッダーを書き換えるリバースプロキシを使うときに指定する"},
               /*repeats=*/true},
              {"--proxy",
               "ADDRESS",
               {"a reverse proxy on another machine, whose X-Forwarded-For is believed",
                "別のマシンにあるリバースプロキシの IP アドレス。その X-Forwarded-For を信頼する"},
               /*repeats=*/true},
              {"--quota",
               "MIB",
               {"the most to store in all, in MiB (default: 4096)",
                "サーバー全体で保存する量の上限（MiB。既定: 4096）"}},
              {"--address-quota",
               "MIB",
               {"the most to store for one IP address, in MiB (default: 128)",
                "IP アドレス 1 つあたりの保存量の上限（MiB。既定: 128）"}},
              {"--erase",
               "NAME",
               {"instead of serving, erase the replay, room or player's copy with this link, code or id",
                "サーバーは起動せず、リンク・コード・ID で指定したリプレイ、ルーム、データの控えを削除する"}},
              {"--web-root",
               "DIR",
               {"serve the web app from this folder", "Web アプリをこのフォルダから配信する"},
               /*repeats=*/false,
               /*internal=*/true},
          },
      .examples =
          {
              {"sosu serve", {"play on this computer", "このパソコンで遊ぶ"}},
              {"sosu serve --host 0.0.0.0",
               {"let phones on the same network join",
                "同じネットワークのスマートフォンからも参加できるようにする"}},
          },
      .run = run_serve,
  };
}

}  // namespace sosu::cli
