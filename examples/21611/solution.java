// en: Baekjoon 21611, Wizard Shark and Blizzard. The spiral is read into a line, and each phase builds a new one.
// ko: 백준 21611번 마법사 상어와 블리자드. 나선을 한 줄로 펴고, 단계마다 새 줄을 만듭니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    // en: Up, down, left, right: the input's directions minus 1.
    // ko: 상, 하, 좌, 우 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
    static final int[][] CAST_STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int[][] SPIRAL_STEPS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    static class Run {
        int length, kind;
    }

    static int n, score;
    static int[][] board, place;
    static int[] marbles;

    // en: The legs are 1, 1, 2, 2, 3, 3 ... cells long, until one leaves the board on the left.
    // ko: 1, 1, 2, 2, 3, 3, ...칸씩 가다가 왼쪽으로 격자를 벗어나면 끝납니다.
    static void readSpiral() {
        int row = n / 2, col = n / 2, count = 0;
        for (int leg = 0; ; leg++) {
            for (int i = 0; i <= leg / 2; i++) {
                row += SPIRAL_STEPS[leg % 4][0];
                col += SPIRAL_STEPS[leg % 4][1];
                if (col < 0) return;
                place[row][col] = count;
                marbles[count++] = board[row][col];
            }
        }
    }

    // en: Takes all the marbles off the line. Empty cells are passed over, which closes it up.
    // ko: 줄의 구슬을 모두 꺼내 그룹으로 묶습니다. 빈칸을 건너뛰므로 구슬을 당긴 것과 같습니다.
    static List<Run> takeRuns() {
        List<Run> runs = new ArrayList<>();
        Run last = new Run();
        for (int kind : marbles) {
            if (kind == 0) continue;
            if (kind != last.kind) {
                last = new Run();
                last.kind = kind;
                runs.add(last);
            }
            last.length++;
        }
        marbles = new int[marbles.length];
        return runs;
    }

    // en: All the runs are found before any goes, so they explode at once.
    // ko: 그룹을 모두 찾은 다음에 지우므로 동시에 폭발합니다.
    static boolean explode() {
        int before = score, count = 0;
        for (Run run : takeRuns()) {
            if (run.length >= 4) {
                score += run.length * run.kind;
            } else {
                for (int i = 0; i < run.length; i++) marbles[count++] = run.kind;
            }
        }
        return score > before;
    }

    // en: The line has an even number of cells, so a pair fits whole or not at all.
    // ko: 칸의 수가 짝수이므로 구슬 두 개 중 하나만 들어가는 일은 없습니다.
    static void regroup() {
        int count = 0;
        for (Run run : takeRuns()) {
            if (count == marbles.length) return;
            marbles[count++] = run.length;
            marbles[count++] = run.kind;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int casts = in.nextInt();
        board = new int[n][n];
        place = new int[n][n];
        marbles = new int[n * n - 1];
        for (int[] row : board) {
            for (int col = 0; col < n; col++) row[col] = in.nextInt();
        }
        readSpiral();
        for (int i = 0; i < casts; i++) {
            int[] step = CAST_STEPS[in.nextInt() - 1];
            int distance = in.nextInt();
            for (int k = 1; k <= distance; k++) marbles[place[n / 2 + step[0] * k][n / 2 + step[1] * k]] = 0;
            while (explode()) {}
            regroup();
        }
        System.out.println(score);
    }
}
