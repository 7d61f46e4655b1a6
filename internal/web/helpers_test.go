package web

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"sangeo/internal/problems"
	"sangeo/internal/text"
)

// A site is a real server on 127.0.0.1, with a work folder of its own.
type site struct {
	*Server
	t    *testing.T
	stop func() // returns when Serve has
}

type args = map[string]any

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func needTools(t *testing.T, names ...string) {
	for _, name := range names {
		if _, err := exec.LookPath(name); err != nil {
			t.Skip(name, "is not installed")
		}
	}
}

// serve starts a server on a copy of the stored work folder.
func serve(t *testing.T) *site {
	dir := filepath.Join(t.TempDir(), "work")
	must(t, os.CopyFS(dir, os.DirFS("testdata/work-folder")))
	return serveWith(t, Options{Folder: dir})
}

func serveWith(t *testing.T, options Options) *site {
	options.Problems, options.Language = problems.All, text.English
	server, err := Listen(options)
	must(t, err)
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx) }()
	s := &site{server, t, sync.OnceFunc(func() {
		cancel()
		must(t, <-ended)
	})}
	t.Cleanup(s.stop)
	return s
}

func (s *site) write(name, content string) {
	s.t.Helper()
	must(s.t, os.MkdirAll(filepath.Dir(s.folder.whole(name)), 0o777))
	must(s.t, os.WriteFile(s.folder.whole(name), []byte(content), 0o666))
}

func (s *site) read(name string) string {
	s.t.Helper()
	content, err := os.ReadFile(s.folder.whole(name))
	must(s.t, err)
	return string(content)
}

// An answer is a call that is under way.
type answer struct {
	t *testing.T
	*http.Response
	lines *bufio.Reader
}

type answerLine struct {
	Progress, Error, Notice string
	Bases                   []basis
	Result                  json.RawMessage
	End                     bool
}

func (s *site) open(name string, request args) answer {
	s.t.Helper()
	body, err := json.Marshal(request)
	must(s.t, err)
	response, err := http.Post(s.Address()+"api/"+name, "application/json", strings.NewReader(string(body)))
	must(s.t, err)
	s.t.Cleanup(func() { response.Body.Close() })
	return answer{s.t, response, bufio.NewReader(response.Body)}
}

// next skips the lines that only tell of bases.
func (a answer) next() (part answerLine) {
	a.t.Helper()
	data, err := a.lines.ReadBytes('\n')
	must(a.t, err)
	if must(a.t, json.Unmarshal(data, &part)); part.Bases != nil {
		return a.next()
	}
	return part
}

// outcome skips progress, up to a result, an error or the end.
func (a answer) outcome() answerLine {
	a.t.Helper()
	for {
		if part := a.next(); part.Result != nil || part.Error != "" || part.End {
			return part
		}
	}
}

// ask returns a call's last result.
func ask[T any](s *site, name string, request args) (result T) {
	s.t.Helper()
	for a := s.open(name, request); ; {
		part := a.outcome()
		if part.Error != "" {
			s.t.Fatalf("%s: %s", name, part.Error)
		} else if part.End {
			return result
		}
		must(s.t, json.Unmarshal(part.Result, &result))
	}
}

func (s *site) refuses(name string, request args, why string) {
	s.t.Helper()
	if part := s.open(name, request).outcome(); part.Error == "" || !strings.Contains(part.Error, why) {
		s.t.Errorf("%s %.200v: got error %q and result %.200s, want an error with %q", name, request, part.Error, part.Result, why)
	}
}

func file(name, content string) args { return args{"name": name, "content": []byte(content)} }
