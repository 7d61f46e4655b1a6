# Right: it moves every state one step at a time.
n, m, k = map(int, input().split())
cells = {(r, c): mark for r in range(n) for c, mark in enumerate(input())}
wave = {(r, c, k) for (r, c), mark in cells.items() if mark == "S"}
seen = set(wave)
moves = 0
while wave and all(cells[r, c] != "E" for r, c, _ in wave):
    reached = {
        (*cell, left - (cells[cell] == "#"))
        for r, c, left in wave
        for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
        if cell in cells
    }
    wave = {state for state in reached if state[2] >= 0} - seen
    seen |= wave
    moves += 1
print(moves if wave else -1)
