// The routes are permutations with repeats.
import java.io.*;
import java.util.*;

public class Main {
	static int[] fr = { 0, -1, -1, -1, 0, 1, 1, 1 };
	static int[] fc = { -1, -1, 0, 1, 1, 1, 0, -1 };
	static int[] sr = { -1, 0, 1, 0 };
	static int[] sc = { 0, -1, 0, 1 };
	static long[][][] map = new long[4][4][8];
	static int[][] smell = new int[4][4];
	static int sharkR, sharkC;
	static long max;
	static int[] selected = new int[3], result = new int[3];

	public static void main(String[] args) throws IOException {
		StreamTokenizer st = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		int M = next(st), S = next(st);
		for (int i = 0; i < M; i++) map[next(st) - 1][next(st) - 1][next(st) - 1]++;
		sharkR = next(st) - 1;
		sharkC = next(st) - 1;

		for (int s = 0; s < S; s++) {
			long[][][] copy = map;
			map = moveFish();
			for (int[] row : smell)
				for (int c = 0; c < 4; c++) row[c] = Math.max(0, row[c] - 1);
			max = Long.MIN_VALUE;
			permutation(0);
			for (int d : result) {
				sharkR += sr[d];
				sharkC += sc[d];
				eat(sharkR, sharkC);
			}
			paste(copy);
		}

		long answer = 0;
		for (int i = 0; i < 16; i++) answer += count(i / 4, i % 4);
		System.out.println(answer);
	}

	static int next(StreamTokenizer st) throws IOException {
		st.nextToken();
		return (int) st.nval;
	}

	static boolean isIn(int r, int c) {
		return r >= 0 && r < 4 && c >= 0 && c < 4;
	}

	static long count(int r, int c) {
		return Arrays.stream(map[r][c]).sum();
	}

	static void eat(int r, int c) {
		if (count(r, c) == 0) return;
		map[r][c] = new long[8];
		smell[r][c] = 2;
	}

	static void paste(long[][][] copy) {
		for (int r = 0; r < 4; r++) {
			for (int c = 0; c < 4; c++) {
				for (int d = 0; d < 8; d++) map[r][c][d] += copy[r][c][d];
			}
		}
	}

	static long[][][] moveFish() {
		long[][][] after = new long[4][4][8];
		for (int i = 0; i < 16; i++) {
			int r = i / 4, c = i % 4;
			fish: for (int d = 0; d < 8; d++) {
				int nd = d;
				do {
					int nr = r + fr[nd], nc = c + fc[nd];
					if (isIn(nr, nc) && smell[nr][nc] == 0 && !(nr == sharkR && nc == sharkC)) {
						after[nr][nc][nd] += map[r][c][d];
						continue fish;
					}
					nd = (nd + 7) % 8;
				} while (nd != d);
				after[r][c][d] += map[r][c][d];
			}
		}
		return after;
	}

	static void permutation(int depth) {
		if (depth < 3) {
			for (int d = 0; d < 4; d++) {
				selected[depth] = d;
				permutation(depth + 1);
			}
			return;
		}
		boolean[][] visited = new boolean[4][4];
		int r = sharkR, c = sharkC;
		long sum = 0;
		for (int d : selected) {
			r += sr[d];
			c += sc[d];
			if (!isIn(r, c)) return;
			if (!visited[r][c]) sum += count(r, c);
			visited[r][c] = true;
		}
		if (sum > max) {
			max = sum;
			result = selected.clone();
		}
	}
}
