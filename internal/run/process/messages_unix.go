//go:build unix

package process

import "sangeo/internal/text"

var keeperLost = text.Entry{
	EN: "the process that watches the program ended unexpectedly ({cause})",
	KO: "프로그램을 감시하던 프로세스가 갑자기 끝났습니다({cause})",
}
