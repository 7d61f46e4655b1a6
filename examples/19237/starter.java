// en: Baekjoon 19237, Adult Shark.
// ko: 백준 19237번 어른 상어.
import java.util.Arrays;
import java.util.Scanner;

class Main {
    // en: Turn this on for sangeo diff, and off before you submit.
    // ko: sangeo diff를 쓸 때 켜고, 제출하기 전에 끄세요.
    static final boolean DEBUG_PRINT = false;

    static int n, m, k;

    // en: Rows and columns count from 0. A cell holds a shark's number, or 0.
    // ko: 행과 열은 0부터 셉니다. 각 칸의 값은 상어 번호이고, 빈칸은 0입니다.
    static int[][] sharks;

    // en: Whose scent each cell holds, and for how many more seconds.
    // ko: 각 칸에 있는 냄새의 주인과 남은 시간입니다.
    static int[][] scentOwner, scentLeft;

    // en: facing[shark] and preference[shark][facing]: 1 is up, 2 down, 3 left, 4 right.
    // ko: facing[상어]와 preference[상어][방향]입니다. 1은 위, 2는 아래, 3은 왼쪽, 4는 오른쪽입니다.
    static int[] facing;
    static int[][][] preference;

    static void printBoard(String name, int second, int[][] board) {
        System.err.println(name + " at " + second);
        for (int[] row : board) System.err.println(Arrays.toString(row));
    }

    static void debug(int second) {
        if (!DEBUG_PRINT) return;
        printBoard("sharks", second, sharks);
        printBoard("scent owner", second, scentOwner);
        printBoard("scent left", second, scentLeft);
    }

    static int solve() {
        debug(0);
        // en: TODO: simulate, and call debug(second) at the end of each second.
        // ko: TODO: 시뮬레이션을 작성하고, 매초가 끝날 때 debug(second)를 호출하세요.
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        k = in.nextInt();
        sharks = new int[n][n];
        scentOwner = new int[n][n];
        scentLeft = new int[n][n];
        for (int[] row : sharks) {
            for (int col = 0; col < n; col++) row[col] = in.nextInt();
        }
        facing = new int[m + 1];
        for (int shark = 1; shark <= m; shark++) facing[shark] = in.nextInt();
        preference = new int[m + 1][5][4];
        for (int shark = 1; shark <= m; shark++) {
            for (int direction = 1; direction <= 4; direction++) {
                for (int rank = 0; rank < 4; rank++) preference[shark][direction][rank] = in.nextInt();
            }
        }
        System.out.println(solve());
    }
}
