package text_test

import (
	"io/fs"
	"testing"

	"sangeo/internal/text"
)

func TestWording(t *testing.T) {
	holds := text.Entry{EN: "{who} holds {n} {n:case|cases} {{ok}}", KO: "{n}{을/를} {who}{이/가}"}
	shark := text.Entry{EN: "the shark", KO: "상어"}
	missing := &fs.PathError{Op: "open", Path: "a.in", Err: fs.ErrNotExist}
	for _, c := range []struct{ got, want string }{
		{holds.With("n", 1, "who", shark).In(text.English), "the shark holds 1 case {ok}"},
		{holds.With("n", 2, "who", "{n}").In(text.English), "{n} holds 2 cases {ok}"},
		{holds.With("n", 3, "who", shark).In(text.Korean), "3을 상어가"},
		{holds.With("n", 2, "who", "(2,1)").In(text.Korean), "2를 (2,1)이"},
		{text.Word(missing, text.Korean), "a.in: 그런 파일이나 폴더가 없습니다"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestParticlesAfterNumbersAndWords(t *testing.T) {
	entry := text.Entry{EN: "{x}", KO: "{x}{은/는} {x}{으로/로}"}
	for word, want := range map[string]string{
		"0": "0은 0으로", "1": "1은 1로", "2": "2는 2로", "3": "3은 3으로", "4": "4는 4로", "5": "5는 5로",
		"6": "6은 6으로", "7": "7은 7로", "8": "8은 8로", "9": "9는 9로", "1000": "1000은 1000으로",
		"N": "N은 N으로", "k": "k는 k로", "물": "물은 물로", "섬": "섬은 섬으로", "냄새": "냄새는 냄새로",
	} {
		if got := entry.With("x", word).In(text.Korean); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
