# A queue, which a waiting swimmer joins again.
from collections import deque

dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]


def bfs():
    visited = [[False] * N for _ in range(N)]
    visited[A][B] = True
    q = deque([(A, B, 0)])
    while q:
        x, y, t = q.popleft()
        if x == C and y == D:
            return t
        stay = False
        for i in range(len(dx)):
            nx, ny = x + dx[i], y + dy[i]
            if not (0 <= nx < N and 0 <= ny < N) or visited[nx][ny]:
                continue
            if arr[nx][ny] == 0 or (arr[nx][ny] == 2 and t % 3 == 2):
                visited[nx][ny] = True
                q.append((nx, ny, t + 1))
            elif arr[nx][ny] == 2:
                stay = True
        if stay:
            q.append((x, y, t + 1))
    return -1


T = int(input())
for tc in range(1, T + 1):
    N = int(input())
    arr = [list(map(int, input().split())) for _ in range(N)]
    A, B = map(int, input().split())
    C, D = map(int, input().split())
    print(f"#{tc} {bfs()}")
