// The robot turns left at a wall.
package main

import "fmt"

func main() {
	var rows, columns, seconds int
	_, _ = fmt.Scan(&rows, &columns, &seconds)
	dust := make([]int, rows*columns)
	for i := range dust {
		_, _ = fmt.Scan(&dust[i])
	}
	row, column, down, right, swept := 0, 0, 0, 1, 0
	for ; seconds > 0; seconds-- {
		swept, dust[row*columns+column] = swept+dust[row*columns+column], 0
		if r, c := row+down, column+right; 0 <= r && r < rows && 0 <= c && c < columns {
			row, column = r, c
		} else {
			down, right = -right, down
		}
	}
	fmt.Println(row+1, column+1, swept)
}
