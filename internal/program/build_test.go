package program

import (
	"testing"
)

// doublers read a number and print twice that.
var doublers = map[string]string{
	"a.c":    c(`int n; scanf("%d", &n); printf("%d\n", 2 * n);`),
	"a.cpp":  "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }",
	"a.java": java(`System.out.println(2 * new Scanner(System.in).nextInt());`),
	"a.py":   "print(2 * int(input()))",
	"a.go":   "package main\nimport \"fmt\"\nfunc main() { var n int; fmt.Scan(&n); fmt.Println(2 * n) }",
	"a.js":   `console.log(2 * require("fs").readFileSync("/dev/stdin", "utf8"))`,
	"a.rs": `fn main() { let mut s = String::new(); std::io::stdin().read_line(&mut s).unwrap();
		println!("{}", 2 * s.trim().parse::<i32>().unwrap()); }`,
}

func TestEveryLanguageRuns(t *testing.T) {
	for name, content := range doublers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, "어른 상어 "+name, content)
			wantOutput(t, run(t, p.Run, "1234\n", roomy), "2468")
			wantOutput(t, run(t, p.Run, "4\n", roomy), "8")
			wantOutput(t, run(t, p.RunWarm, "5\n", roomy), "10")
		})
	}
}
