package scan_test

import (
	"slices"
	"testing"

	"sangeo/internal/scan"
)

func TestSamplesAreTakenAsPeoplePasteThem(t *testing.T) {
	const maze = "2 3\n#.#\n###\n"
	alone, answered := []scan.Sample{{Input: maze}}, []scan.Sample{{maze, "7\n"}}
	two := []scan.Sample{{maze, "7\n"}, {"1 1\n#\n", "#1 -1\n"}}
	for pasted, want := range map[string][]scan.Sample{
		maze:                                      alone,
		"\ufeff\r\n２\u00a03\r\n#.#\r\n###":        alone,
		"2 3\n\n#.#\n\n###\n\n":                   alone,
		"> 2 3\n> #.#\n> ###\n":                   alone,
		"# 2 3\n# #.#\n# ###\n":                   alone,
		"2 3 // N M\n#.#\n###\n":                  alone,
		"```text\n" + maze + "```\nsome remark\n": alone,
		"예제 입력 1 \n" + maze:                       alone,

		maze + "정답: 7\n":                                       answered,
		maze + "\nOutput\n7":                                   answered,
		"input\n" + maze + "output\n7":                         answered,
		"<Sample Input 1>\n" + maze + "<Sample Output 1>\n7":   answered,
		"**입력 예시**\n```\n" + maze + "```\n### 출력\n```\n7\n```": answered,
		"Example 1:\nInput:\n" + maze + "Output: 7\n":          answered,

		maze + "답: 7\n입력\n1 1\n#\n답: #1 -1\n": two,
		"문제\n미로가 있다.\n입력\n첫째 줄에 N과 M이 주어진다.\n출력\n답을 출력한다.\n예제 입력 1 복사\n" + maze + "예제 출력 1 복사\n7\n\n일곱 칸을 지나면 된다.\n" +
			"예제 입력 2 복사\n1 1\n#\n예제 출력 2 복사\n#1 -1\n출처\n2020 대회\n": two,

		"2\nanswer\nresult\n": {{Input: "2\nanswer\nresult\n"}},
		"# # #\n# . #\n":      {{Input: "# # #\n# . #\n"}},
		"2\n\n1\n5\n\n1\n6\n": {{Input: "2\n\n1\n5\n\n1\n6\n"}},
		"":                    {{}},
		"예제 입력 1 \n예제 출력 1 \n안녕": {{"", "안녕\n"}},
		"\nab\n":                         {{Input: "\nab\n"}},
		"2\n\n1\n\n3\n":                  {{Input: "2\n\n1\n\n3\n"}},
		" \n":                            {{Input: " \n"}},
		"  ab\u00a0 c\td \n“１”\n1 # S\n": {{Input: "  ab  c\td \n“１”\n1 # S\n"}},
		"> 1\n>   a  b\n":                {{Input: "1\n  a  b\n"}},
		"입력\n 1  2\n출력\n\n  *\n\n **\n":  {{" 1  2\n", "\n  *\n\n **\n"}},
		"입력\n\n1\n\n출력\n\n  *\n":         {{"1\n", "  *\n"}},
		"입력\n\n1\n출력\n\n```\n\n*\n```":   {{"1\n", "\n*\n"}},
		"007 -5\n":                       {{Input: "007 -5\n"}},
	} {
		if got, err := scan.Samples([]byte(pasted)); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %q, %v", pasted, got, err)
		}
	}
	for _, pasted := range []string{"예제 입력 1\n", "정답: 3", "\x00\x01\x02"} {
		if got, err := scan.Samples([]byte(pasted)); err == nil {
			t.Errorf("%q gives %q", pasted, got)
		}
	}
}

func TestAnAnswerLosesOnlyItsHeading(t *testing.T) {
	for saved, want := range map[string]string{"예제 출력 1 복사\r\n7\r\n": "7\n", "\r\n\u00a0*": "\n *\n", "Answer: 7": "Answer: 7\n", "  *\n\n***": "  *\n\n***\n"} {
		if got, err := scan.Answer([]byte(saved)); got != want || err != nil {
			t.Errorf("%q gives %q, %v", saved, got, err)
		}
	}
}
