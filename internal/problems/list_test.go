package problems_test

import (
	"slices"
	"strings"
	"testing"

	"sangeo/internal/problems"
	"sangeo/internal/text"
)

func TestEachProblemAnswersToItsOwnNames(t *testing.T) {
	for _, p := range problems.All {
		for _, name := range append([]string{p.ID, p.Title.KO, strings.ReplaceAll(p.Title.KO, " ", ""), strings.ToUpper(p.Title.EN)}, p.Aliases...) {
			if problems.All.Named(name) != p || !slices.Contains(problems.All.Search(name), p) {
				t.Errorf("%q does not find %s", name, p.ID)
			}
		}
	}
}

func TestCodetreesRetellingsAreFoundByTheirTitles(t *testing.T) {
	for title, id := range map[string]string{
		"전투 로봇": "16236", "생명과학부 랩 인턴": "17143", "술래잡기 체스": "19236", "원자충돌": "20056", "청소는 즐거워": "20057", "놀이기구 탑승": "21608",
		"승자독식 모노폴리": "monopoly", "회전하는 빙하": "glacier", "색깔 폭탄": "colour-bombs", "나무 타이쿤": "tree-tycoon",
		"미로 타워 디펜스": "tower-defence", "팩맨": "pacman", "술래잡기": "hide-and-seek",
	} {
		if p := problems.All.Named(title); p == nil || p.ID != id || !strings.Contains(strings.ReplaceAll(p.ListedTitle(text.Korean), " ", ""), strings.ReplaceAll(title, " ", "")) {
			t.Errorf("%q is not listed and found as %s", title, id)
		}
	}
}

func TestNumbersAreFoundAsPeopleWriteThem(t *testing.T) {
	for name, id := range map[string]string{"19237번": "19237", "백준 19237번": "19237", "BOJ 19237": "19237", "swea 4193번": "4193"} {
		if found := problems.All.Search(name); len(found) != 1 || found[0].ID != id || problems.All.Named(name) != found[0] {
			t.Errorf("%q finds %v, want %s", name, found, id)
		}
	}
}

func TestAnUnknownNameIsPointedToInitAndToNoUnrelatedProblem(t *testing.T) {
	for name, meant := range map[string]string{
		"16235": "", "17144번": "", "boj21612": "", "1923": "", "나무 재테크": "", "": "",
		"19273": "19237", "어른 샹어": "19237", "adult-shrak": "19237", "블리자드": "21611",
	} {
		_, err := problems.All.Find(name)
		if err == nil || !strings.Contains(err.Error(), "sangeo init") ||
			strings.Contains(err.Error(), "Did you mean") != (meant != "") || !strings.Contains(err.Error(), meant) {
			t.Errorf("%q: got %v, want %q", name, err, meant)
		}
	}
}

func TestGroupsHoldEachProblemOnceUnderItsSiteAndYear(t *testing.T) {
	seen, count := map[string]bool{}, 0
	for _, group := range problems.All.Groups() {
		heading := group[0].Group().Error()
		for _, p := range group {
			if count++; seen[heading] || p.Group().Error() != heading {
				t.Errorf("%s is under %q", p.ID, heading)
			}
		}
		seen[heading] = true
	}
	if count != len(problems.All) {
		t.Errorf("the groups hold %d problems of %d", count, len(problems.All))
	}
}
