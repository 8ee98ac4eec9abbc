#include "check/statement/words/phrases.hpp"

namespace myosu::statement {

const PhraseTable& english() {
  using enum Cue;
  static constexpr PhraseRow phrases[] = {
      {filler,
       U"the|an|space-separated|space separated|separated by spaces|separated by a space|"
       U"separated by single spaces|separated by a single space|separated with spaces|"
       U"separated by space|separated by one space|without spaces|single|of the input|of input|"
       U"input|inputs|of the input data|data|standard input|respectively|correspondingly|"
       U"inclusive|inclusively|that|which|where|in|on|for|with|given|then|also|both|exactly|"
       U"english|latin|english alphabet|latin alphabet|alphabet|will|"
       U"note that|in the following format|one per line|on a single line|as follows|"
       U"not necessarily distinct|not necessarily different|at least one of|here|such that|"
       U"satisfies|satisfy|satisfying|of them|of these lines|each line|line|by|as"},
      {topic, U"is|are|will be|has|have|lie|lies|fit|fits"},
      {of_next, U"of"},
      {also, U"and|followed by"},
      {either, U"or|either|one of"},
      {gives,
       U"contain|contains|containing|follow|follows|is given|are given|you are given|"
       U"you will be given|gives|give|begins with|starts with|start with|will contain|"
       U"there is|there are|holds|describes|describe"},
      {topic, U"consists|consist|consists of|consist of|is composed of|is made of|will consist of",
       consists},
      {consists, U"consisting|consisting of|composed of|made up of"},
      {topic,
       U"only contains|contains only|contain only|only contain|only consists of|only consist of",
       consists},
      {means,
       U"denot*|represent*|means|meaning|stands for|stand for|indicat*|describing|corresponds|"
       U"numbered|indexed|shows|specif*|giving"},
      {permits, U"may|can|might|possible|possibly|not necessarily|arbitrary"},
      {condition, U"if|when|otherwise|unless|in case"},
      {example, U"for example|for instance|please|see|sample|samples|figure|picture|specifier"},
      {negation, U"no|not|never|none|cannot|neither|nor|doesn't|don't|won't|isn't|aren't|without"},
      {only, U"only"},
      {promise, U"always|must|assume*|exist*"},
      {guarantee, U"guarantee*|generated such that|ensured", promise},
      {prime, U"prime|primes", hard},
      {power, U"power of|powers of", hard},
      {hard,
       U"valid|correct|palindrom*|coprime|convex|reachable|cycle|"
       U"cycles|acyclic|date|divisible|binary search tree|format"},

      {first_line,
       U"first line|first input line|first input data line|only line|single line|single input line|"
       U"only input line|line 1|first and only line|input consists of|input data consists of|"
       U"input contains"},
      {next_line,
       U"second line|third line|fourth line|fifth line|next line|following line|last line|"
       U"final line|next|following|then follow|subsequent|second input line|finally"},
      {lines, U"lines|rows"},
      {ordinal, U"-th|th|-st|-nd|-rd"},
      {tests, U"test case|test cases|testcase|testcases|tests|test|data set|data sets|datasets"},
      {ends, U"terminat*|end of file|end of input|end of the input|eof|ends with|not be processed"},

      {at_most,
       U"at most|no more than|not more than|not greater than|no greater than|no larger than|"
       U"not larger than|no longer than|not longer than|less than or equal to|up to|"
       U"not exceeding|smaller than or equal to|less or equal to|maximum of"},
      {topic,
       U"does not exceed|do not exceed|doesn't exceed|don't exceed|will not exceed|won't exceed|"
       U"never exceeds|cannot exceed",
       at_most},
      {topic, U"contains at most|contain at most|contains no more than", at_most},
      {topic, U"contains at least|contain at least", at_least},
      {topic, U"contains from|contains between", range},
      {below, U"less than|smaller than|fewer than|strictly less than|shorter than|below"},
      {at_least,
       U"at least|no less than|not less than|greater than or equal to|no fewer than|"
       U"not smaller than|no smaller than|larger than or equal to"},
      {above, U"greater than|larger than|more than|strictly greater than|longer than"},
      {range, U"from|between|range|range from|range of|ranging from|interval|ranges from"},
      {to, U"to|through"},
      {equals, U"equal to|equals"},
      {int_range, U"-bit integer*|-bit signed*"},

      {integer, U"integer|integers|number|numbers|value|values|integer number|integer numbers"},
      {string, U"string|strings|word|words|name|names|text|sentence"},
      {character, U"character|characters|letter|letters|symbol|symbols|char|chars"},
      {element, U"element|elements|entry|entries"},
      {length, U"length|lengths|.length|.length()|.size()|len"},
      {absolute, U"absolute value|absolute values"},
      {sum, U"sum|total"},
      {number_of, U"number of|amount of|count of"},
      {answer, U"answer|result|output"},
      {that, U"this|these|it|its|they|their|those"},
      {all, U"all|each|every|each of|all of"},

      {positive, U"positive|natural"},
      {non_negative, U"non-negative|nonnegative|non negative"},
      {non_empty, U"non-empty|nonempty|not empty"},
      {odd, U"odd"},
      {even, U"even"},
      {multiple, U"multiple of"},
      {distinct, U"distinct|different|unique|pairwise distinct|pairwise different|exactly once"},
      {same, U"same|equal|duplicate*|coincide*|match|repeated|twice|identical|more than once"},
      {ascending, U"non-decreasing|nondecreasing|non-descending|ascending|sorted"},
      {increasing, U"increasing|strictly increasing|strictly ascending"},
      {descending, U"non-increasing|nonincreasing|decreasing|descending"},
      {permutation, U"permutation"},
      {tree, U"tree"},
      {connected, U"is connected|connected graph|connected undirected"},
      {self_loop, U"self-loop*|self loop*|loops|itself"},
      {multi_edge,
       U"multiple edges|multi-edges|multiedges|parallel edges|repeated edges|"
       U"duplicate edges"},
      {self_loop, U"simple graph|graph is simple|simple undirected", multi_edge},
      {symmetric, U"symmetric*"},
      {no_leading_zero,
       U"without leading zero*|no leading zero*|not contain leading zero*|"
       U"not have leading zero*|doesn't contain leading zero*|"
       U"not contain any leading zero*|not have any leading zero*"},
      {lower_case, U"lowercase|lower case|lower-case|small latin|small english|small letters"},
      {upper_case, U"uppercase|upper case|upper-case|capital"},
      {letters, U"english letters|latin letters|alphabetic*"},
      {digits, U"digit|digits"},
      {spaces, U"spaces"},

      {error, U"error|errors|precision|of the actual answer|accuracy"},
      {any_answer,
       U"print any|output any|return any|returns any|any of them|any one of them|any valid|"
       U"any such|any will be accepted|any correct|any solution|any possible answer|any answer|"
       U"any of these|any of the answers|any optimal|any suitable|any of the peaks"},
      {also_right,
       U"also be accepted|also accepted|also acceptable|also a valid answer|also valid answer*|"
       U"also a correct answer|also be a valid answer|also a possible answer|another accepted|"
       U"another valid answer|another possible answer|another correct answer|other valid answer*|"
       U"other accepted|other possible answer*|one possible answer|would be accepted|"
       U"will be accepted|also correct"},
      {at_random,
       U"equal probability|equally likely|same probability|returns a random|return a random|"
       U"uniformly at random|randomly pick*"},
      {any_order,
       U"any order|arbitrary order|order does not matter|order doesn't matter|"
       U"order of the output|order of the elements may be changed|order is not important"},
      {any_case, U"any case|either case|any letter case|case-insensitive|case insensitive"},
      {interactive, U"interactive problem|interactive task|problem is interactive"},
  };
  static constexpr NumberWord numerals[] = {{U"zero", 0},  {U"one", 1},  {U"two", 2}, {U"three", 3},
                                            {U"four", 4},  {U"five", 5}, {U"six", 6}, {U"seven", 7},
                                            {U"eight", 8}, {U"nine", 9}, {U"ten", 10}};
  static constexpr NumberWord multipliers[] = {
      {U" thousand", 1000}, {U" million", 1'000'000}, {U" billion", 1'000'000'000}};
  static constexpr PhraseTable table{phrases,
                                     {},
                                     numerals,
                                     multipliers,
                                     {.index = "index|indice|vertex|vertice|node|parent",
                                      .place = "coordinate|position|point",
                                      .square = "matrix|square|chessboard",
                                      .query = "query|querie|command|operation",
                                      .answer = "way"}};
  return table;
}

}  // namespace myosu::statement
