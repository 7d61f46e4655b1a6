// en: Baekjoon 23290, Wizard Shark and Cloning.
// ko: 백준 23290번 마법사 상어와 복제.
import java.util.Arrays;
import java.util.Scanner;

class Main {
    // en: Turn this on for sangeo diff, and off before you submit.
    // ko: sangeo diff를 쓸 때 켜고, 제출하기 전에 끄세요.
    static final boolean DEBUG_PRINT = false;

    static final int SIDE = 4;

    static int rounds, sharkRow, sharkCol;

    // en: fish[row][col][direction] is a count. All three count from 0: clockwise from left.
    // ko: fish[행][열][방향]은 마릿수입니다. 모두 0부터 세고, 방향은 왼쪽부터 시계 방향입니다.
    static int[][][] fish = new int[SIDE][SIDE][8];

    // en: For how many more rounds each cell has scent.
    // ko: 각 칸의 냄새가 앞으로 몇 번의 연습 동안 남는지입니다.
    static int[][] scent = new int[SIDE][SIDE];

    static void debug(int round) {
        if (!DEBUG_PRINT) return;
        System.err.println("fish after " + round);
        for (int[][] row : fish) System.err.println(Arrays.deepToString(row));
        System.err.println("shark and scent");
        for (int row = 0; row < SIDE; row++) {
            for (int col = 0; col < SIDE; col++) {
                int shark = row == sharkRow && col == sharkCol ? 1 : 0;
                System.err.print("(" + shark + "," + scent[row][col] + ") ");
            }
            System.err.println();
        }
    }

    static int solve() {
        debug(0);
        // en: TODO: simulate, and call debug(round) at the end of each round.
        // ko: TODO: 시뮬레이션을 작성하고, 연습이 끝날 때마다 debug(round)를 호출하세요.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt();
        rounds = in.nextInt();
        for (int i = 0; i < m; i++) {
            int row = in.nextInt(), col = in.nextInt(), direction = in.nextInt();
            fish[row - 1][col - 1][direction - 1]++;
        }
        sharkRow = in.nextInt() - 1;
        sharkCol = in.nextInt() - 1;
        System.out.println(solve());
    }
}
