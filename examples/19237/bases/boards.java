// One board for the sharks, and two for scent.
import java.io.*;
import java.util.*;

public class Main {
	static int N, M, K, count;
	static int[][] map, smellNo, smellTime;
	static int[] look;
	static int[][][] priority;
	static int[] dy = { 0, -1, 1, 0, 0 };
	static int[] dx = { 0, 0, 0, -1, 1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		int[] first = line(br);
		N = first[0];
		M = first[1];
		K = first[2];
		map = new int[N][];
		for (int i = 0; i < N; i++) map[i] = line(br);
		look = line(br);
		priority = new int[M][5][];
		for (int i = 0; i < M; i++)
			for (int d = 1; d <= 4; d++) priority[i][d] = line(br);
		smellNo = new int[N][N];
		smellTime = new int[N][N];
		count = M;

		int time = 0;
		while (count > 1) {
			if (time >= 1000) {
				time = -1;
				break;
			}
			smell();
			move();
			time++;
		}
		System.out.println(time);
	}

	static int[] line(BufferedReader br) throws IOException {
		StringTokenizer st = new StringTokenizer(br.readLine());
		int[] arr = new int[st.countTokens()];
		for (int i = 0; i < arr.length; i++) arr[i] = Integer.parseInt(st.nextToken());
		return arr;
	}

	static void smell() {
		for (int y = 0; y < N; y++) {
			for (int x = 0; x < N; x++) {
				if (smellTime[y][x] > 0) smellTime[y][x]--;
				if (map[y][x] != 0) {
					smellNo[y][x] = map[y][x];
					smellTime[y][x] = K;
				}
			}
		}
	}

	static boolean out(int y, int x) {
		return y < 0 || x < 0 || y >= N || x >= N;
	}

	static int choose(int y, int x, int no) {
		for (int d : priority[no - 1][look[no - 1]]) {
			if (!out(y + dy[d], x + dx[d]) && smellTime[y + dy[d]][x + dx[d]] == 0) return d;
		}
		for (int d : priority[no - 1][look[no - 1]]) {
			if (!out(y + dy[d], x + dx[d]) && smellNo[y + dy[d]][x + dx[d]] == no) return d;
		}
		return 0;
	}

	static void move() {
		int[][] temp = new int[N][N];
		for (int y = 0; y < N; y++) {
			for (int x = 0; x < N; x++) {
				int no = map[y][x];
				if (no == 0) continue;
				int d = choose(y, x, no);
				if (d != 0) look[no - 1] = d;
				int ny = y + dy[d], nx = x + dx[d];
				if (temp[ny][nx] == 0) {
					temp[ny][nx] = no;
				} else {
					temp[ny][nx] = Math.min(temp[ny][nx], no);
					count--;
				}
			}
		}
		map = temp;
	}
}
