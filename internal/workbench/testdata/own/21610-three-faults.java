import java.util.*;
import java.io.*;

public class Main {
	static int N, M;
	static int[][] map;
	static boolean[][] visited;
	static int[] dx = {0, 0, -1, -1, -1, 0, 1, 1, 1};
	static int[] dy = {0, -1, -1, 0, 1, 1, 1, 0, -1};
	static ArrayList<Cloud> clouds = new ArrayList<>();

	static class Cloud {
		int x, y;
		Cloud(int x, int y) { this.x = x; this.y = y; }
	}

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		map = new int[N][N];
		visited = new boolean[N][N];
		for (int i = 0; i < N; i++) {
			st = new StringTokenizer(br.readLine());
			for (int j = 0; j < N; j++) map[i][j] = Integer.parseInt(st.nextToken());
		}
		// 처음 구름
		clouds.add(new Cloud(N-1, 0)); clouds.add(new Cloud(N-1, 1));
		clouds.add(new Cloud(N-2, 0)); clouds.add(new Cloud(N-2, 1));
		for (int m = 0; m < M; m++) {
			st = new StringTokenizer(br.readLine());
			int d = Integer.parseInt(st.nextToken());
			int s = Integer.parseInt(st.nextToken());
			move(d, s);
			magic();
			make();
		}
		int sum = 0;
		for (int i = 0; i < N; i++) for (int j = 0; j < N; j++) sum += map[i][j];
		System.out.println(sum);
	}

	static void move(int d, int s) {
		for (Cloud c : clouds) {
			c.x = (c.x + dx[d] * s + N) % N;
			c.y = (c.y + dy[d] * s + N) % N;
			map[c.x][c.y]++;
			visited[c.x][c.y] = true;
		}
	}

	static void magic() {
		for (Cloud c : clouds) {
			int cnt = 0;
			for (int d = 2; d < 8; d += 2) {
				int nx = c.x + dx[d], ny = c.y + dy[d];
				if (nx < 0 || ny < 0 || nx >= N || ny >= N) continue;
				if (map[nx][ny] > 0) cnt++;
			}
			map[c.x][c.y] += cnt;
		}
	}

	static void make() {
		clouds.clear();
		for (int i = 0; i < N; i++) {
			for (int j = 0; j < N; j++) {
				if (map[i][j] >= 2 && !visited[i][j]) {
					map[i][j] -= 2;
					clouds.add(new Cloud(i, j));
				}
			}
		}
	}
}
