#include "check/statement/words/phrases.hpp"

namespace myosu::statement {

const PhraseTable& japanese() {
  using enum Cue;
  static constexpr PhraseRow phrases[] = {
      {filler,
       U"である|です|であり|で|に|な|以下の形式で|標準入力から|入力は以下の形式で|入力される|入力|"
       U"空白区切り|ただし|また|それぞれ|与えられる値|与えられるグラフ|種類"},
      {topic, U"は"},
      {subject, U"が"},
      {object, U"を"},
      {of, U"の"},
      {also, U"と|および|及び|かつ"},
      {either, U"または|いずれか|あるいは|もしくは"},
      {gives, U"与えられる|与えられます"},
      {consists, U"からなる|から成る|からなり|で構成"},
      {means, U"表す|表し|意味"},
      {permits, U"とは限らない|こともある|場合もある"},
      {condition, U"ならば|とき|場合"},
      {example, U"例えば"},
      {negation, U"ない|ません"},
      {only, U"のみ|だけ"},
      {promise, U"必ず|存在|ちょうど"},
      {guarantee, U"保証", promise},
      {prime, U"素数", hard},
      {hard, U"回文|到達"},

      {lines, U"行"},
      {counter, U"個"},
      {ordinal, U"番目|行目|文字目"},
      {tests, U"テストケース"},

      {at_most, U"高々|最大"},
      {at_least, U"少なくとも"},
      {at_most_after, U"以下|まで|を超えない"},
      {below_after, U"未満|より小さい"},
      {at_least_after, U"以上"},
      {above_after, U"より大きい"},

      {integer, U"整数|値|数値|数"},
      {string, U"文字列"},
      {character, U"文字"},
      {element, U"要素"},
      {length, U"長さ"},
      {absolute, U"絶対値"},
      {sum, U"総和|合計"},
      {answer, U"答え"},
      {all, U"全て|すべて|各"},

      {positive, U"正整数|正の整数|自然数", integer},
      {non_negative, U"非負"},
      {non_empty, U"空でない"},
      {odd, U"奇数"},
      {even, U"偶数"},
      {multiple, U"の倍数"},
      {distinct, U"相異なる|異なる|互いに異なる|相異なり"},
      {same, U"同じ|重複|等しい"},
      {ascending, U"昇順|広義単調増加"},
      {increasing, U"狭義単調増加"},
      {descending, U"降順"},
      {permutation, U"順列|並べ替え|並び替え"},
      {tree, U"木"},
      {connected, U"連結"},
      {self_loop, U"自己ループ"},
      {multi_edge, U"多重辺"},
      {self_loop, U"単純", multi_edge},
      {lower_case, U"英小文字"},
      {upper_case, U"英大文字"},
      {letters, U"英字|アルファベット"},
      {digits, U"数字"},

      {error, U"誤差"},
      {any_answer, U"どれを出力しても|いずれを出力しても|どれを答えても"},
      {any_order, U"どの順"},
      {interactive, U"インタラクティブ"},
  };
  static constexpr NumberWord multipliers[] = {{U"万", 10'000}, {U"億", 100'000'000}};
  static constexpr PhraseTable table{
      phrases,
      {},
      {},
      multipliers,
      {.index = "番号|頂点", .place = "座標|位置", .square = "行列|正方", .query = "クエリ"}};
  return table;
}

}  // namespace myosu::statement
