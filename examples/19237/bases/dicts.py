# Dictionaries by position, with scent that counts down.
import sys

input = sys.stdin.readline
dx = [0, -1, 1, 0, 0]
dy = [0, 0, 0, -1, 1]

n, m, k = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
heading = [0] + list(map(int, input().split()))
rank = [[]] + [[list(map(int, input().split())) for _ in range(4)] for _ in range(m)]
where = {graph[i][j]: (i, j) for i in range(n) for j in range(n) if graph[i][j]}
smell = {}  # (x, y): [상어 번호, 남은 시간]


def next_dir(num):
    x, y = where[num]
    ways = [
        d
        for d in rank[num][heading[num] - 1]
        if 0 <= x + dx[d] < n and 0 <= y + dy[d] < n
    ]
    for d in ways:
        if (x + dx[d], y + dy[d]) not in smell:
            return d
    for d in ways:
        if smell[x + dx[d], y + dy[d]][0] == num:
            return d
    return 0


answer = -1
for sec in range(1, 1001):
    for num, p in where.items():
        smell[p] = [num, k]

    arrived = set()
    for num in sorted(where):
        d = next_dir(num)
        p = (where[num][0] + dx[d], where[num][1] + dy[d])
        heading[num] = d or heading[num]
        if p in arrived:
            del where[num]
        else:
            arrived.add(p)
            where[num] = p

    for p in list(smell):
        smell[p][1] -= 1
        if smell[p][1] <= 0:
            del smell[p]

    if len(where) == 1:
        answer = sec
        break
print(answer)
