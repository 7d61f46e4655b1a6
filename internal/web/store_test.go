package web

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"sangeo/internal/report"
)

// twoServers share a work folder and nothing else, as two processes would.
func twoServers(t *testing.T) [2]*site {
	first := serve(t)
	return [2]*site{first, serveWith(t, Options{Folder: first.Folder()})}
}

// together makes calls at the same time, on the two servers in turn.
func together(servers [2]*site, count int, name string, request func(int) args) []answerLine {
	outcomes := make([]answerLine, count)
	var calls sync.WaitGroup
	for i := range count {
		calls.Go(func() { outcomes[i] = servers[i%2].open(name, request(i)).outcome() })
	}
	calls.Wait()
	return outcomes
}

func TestTwoServersLoseNoSave(t *testing.T) {
	servers := twoServers(t)
	code := func(i int) string { return fmt.Sprintf("print(%d)\n", i) }
	for i, got := range together(servers, 60, "save", func(i int) args { return args{"problem": "4193", "files": []args{file("a.py", code(i))}} }) {
		if path := strings.Trim(string(got.Result), `[]"`); got.Error != "" || servers[0].read(path) != code(i) {
			t.Errorf("save %d went to %s and was lost: %s", i, path, got.Error)
		}
	}
}

func TestOfSavesOverOneFormatOneSucceeds(t *testing.T) {
	servers := twoServers(t)
	const key = "./problems/sum"
	for round := range 20 {
		was := ask[string](servers[0], "format", args{"problem": key})
		format := func(i int) string { return fmt.Sprintf("# %d %d\n", round, i) }
		outcomes := together(servers, 2, "save-format", func(i int) args { return args{"problem": key, "text": format(i), "was": was} })
		winner := slices.IndexFunc(outcomes, func(got answerLine) bool { return got.Error == "" })
		if winner < 0 || !strings.Contains(outcomes[1-winner].Error, "changed elsewhere") || servers[0].read("problems/sum/format.txt") != format(winner) {
			t.Fatalf("round %d: %+v", round, outcomes)
		}
	}
}

func TestOfAddsOfOneNameOneSucceeds(t *testing.T) {
	outcomes := together(twoServers(t), 10, "add", func(i int) args {
		return args{"name": "new", "samples": []report.Sample{{Input: "1", Output: fmt.Sprint(i)}}}
	})
	if refused := slices.DeleteFunc(slices.Clone(outcomes), func(got answerLine) bool { return !strings.Contains(got.Error, "already") }); len(refused) != 9 {
		t.Errorf("%+v", outcomes)
	}
}

func manyFiles(count int, name func(int) string) (files []newFile) {
	for i := range count {
		files = append(files, newFile{name(i), fmt.Appendf(nil, "print(%03d)\n", i)})
	}
	return files
}

func TestFilesOfOneNameAreEachKeptOnce(t *testing.T) {
	s := serve(t)
	files := manyFiles(30, func(int) string { return "a.py" })
	first := ask[[]string](s, "save", args{"problem": "4193", "files": append(files, files[3])})
	if first[29] != "code/4193/30/a.py" || first[30] != first[3] || s.read(first[29]) != "print(029)\n" {
		t.Errorf("saved as %v", first)
	}
	if again := ask[[]string](s, "save", args{"problem": "4193", "files": files}); !slices.Equal(again, first[:30]) {
		t.Errorf("saved again as %v", again)
	}
}

func BenchmarkKeep500(b *testing.B) {
	for kind, name := range map[string]func(int) string{
		"one-name": func(int) string { return "a.py" }, "different-names": func(i int) string { return fmt.Sprint(i, ".py") },
	} {
		b.Run(kind, func(b *testing.B) {
			for b.Loop() {
				folder, err := openWorkFolder(b.TempDir())
				if err == nil {
					_, err = folder.keep(codeFolder, manyFiles(500, name)...)
				}
				if err != nil {
					b.Fatal(err)
				}
				folder.root.Close()
			}
		})
	}
}

func TestErrorsNameTheUsersFile(t *testing.T) {
	s := serve(t)
	must(t, os.Mkdir(s.folder.whole("taken.py"), 0o777))
	err := s.folder.write("taken.py", nil) // the draft is written, and cannot be renamed
	if said := (&call{}).word(err); !strings.HasPrefix(said, s.folder.whole("taken.py")+": ") || strings.Contains(said, ".sangeo-") {
		t.Errorf("got %s", said)
	}
	must(t, os.RemoveAll(s.folder.whole(codeFolder)))
	s.write(codeFolder, "a file in the folder's place")
	s.refuses("save", args{"problem": "4193", "files": []args{file("a.py", "")}}, s.folder.whole("code/4193/a.py")+": ")
}
