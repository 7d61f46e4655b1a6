// A search by levels, over cells and seconds mod 3.
import java.io.*;
import java.util.*;

public class Solution {
	static int N, answer;
	static int[][] map;
	static int[] start, end;
	static int[][] deltas = { { -1, 0 }, { 0, 1 }, { 1, 0 }, { 0, -1 }, { 0, 0 } };

	public static void main(String[] args) throws Exception {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringBuilder sb = new StringBuilder();
		int T = Integer.parseInt(br.readLine().trim());
		for (int tc = 1; tc <= T; tc++) {
			N = Integer.parseInt(br.readLine().trim());
			map = new int[N][];
			for (int i = 0; i < N; i++) map[i] = read(br, N);
			start = read(br, 2);
			end = read(br, 2);
			answer = -1;
			bfs();
			sb.append("#").append(tc).append(" ").append(answer).append("\n");
		}
		System.out.print(sb);
	}

	static int[] read(BufferedReader br, int size) throws IOException {
		StringTokenizer st = new StringTokenizer(br.readLine());
		int[] arr = new int[size];
		for (int i = 0; i < size; i++) arr[i] = Integer.parseInt(st.nextToken());
		return arr;
	}

	static void bfs() {
		boolean[][][] visited = new boolean[3][N][N];
		Queue<int[]> q = new LinkedList<>();
		q.offer(start);
		visited[0][start[0]][start[1]] = true;
		for (int time = 0; !q.isEmpty(); time++) {
			for (int size = q.size(); size > 0; size--) {
				int[] cur = q.poll();
				if (cur[0] == end[0] && cur[1] == end[1]) {
					answer = time;
					return;
				}
				for (int d = 0; d < deltas.length; d++) {
					int nr = cur[0] + deltas[d][0];
					int nc = cur[1] + deltas[d][1];
					if (nr < 0 || nr >= N || nc < 0 || nc >= N || map[nr][nc] == 1) continue;
					if (d < 4 && map[nr][nc] == 2 && time % 3 != 2) continue;
					if (visited[(time + 1) % 3][nr][nc]) continue;
					visited[(time + 1) % 3][nr][nc] = true;
					q.offer(new int[] { nr, nc });
				}
			}
		}
	}
}
