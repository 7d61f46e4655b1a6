// en: Baekjoon 19236, Teenage Shark. Every choice is tried, each on its own copy of the state.
// ko: 백준 19236번 청소년 상어. 상태를 복사해 가며 모든 선택을 해 봅니다.
import java.util.Scanner;

public class Main {
    static final int SIDE = 4;
    static final int FISH = SIDE * SIDE;
    static final int EMPTY = 0;

    // en: Anticlockwise from up: the input's directions minus 1.
    // ko: 위쪽부터 반시계 방향 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
    static final int[][] STEPS = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

    static boolean inside(int row, int col) {
        return row >= 0 && row < SIDE && col >= 0 && col < SIDE;
    }

    // en: Directions are kept by number, so they follow the fish in a swap.
    // ko: 방향을 물고기 번호로 저장하므로 자리를 바꿔도 방향이 따라갑니다.
    static void moveFish(int[][] board, int[] facing, int fish, int sharkRow, int sharkCol) {
        for (int cell = 0; cell < FISH; cell++) {
            int row = cell / SIDE, col = cell % SIDE;
            if (board[row][col] != fish) continue;
            // en: This ends, since even a corner has three neighbours.
            // ko: 구석 칸에도 이웃이 셋 있으므로 반드시 끝납니다.
            while (true) {
                int[] step = STEPS[facing[fish]];
                int r = row + step[0], c = col + step[1];
                if (inside(r, c) && (r != sharkRow || c != sharkCol)) {
                    board[row][col] = board[r][c];
                    board[r][c] = fish;
                    return;
                }
                facing[fish] = (facing[fish] + 1) % STEPS.length;
            }
        }
    }

    // en: The greatest total from eating the fish at (row, col) onwards.
    // ko: (row, col)의 물고기부터 먹을 때 얻는 합의 최댓값입니다.
    static int hunt(int[][] oldBoard, int[] oldFacing, int row, int col) {
        // en: clone copies one level only, so each row needs its own.
        // ko: clone은 얕은 복사이므로 행마다 따로 복사합니다.
        int[][] board = new int[SIDE][];
        for (int r = 0; r < SIDE; r++) board[r] = oldBoard[r].clone();
        int[] facing = oldFacing.clone();

        int eaten = board[row][col];
        board[row][col] = EMPTY;
        int[] step = STEPS[facing[eaten]];
        for (int fish = 1; fish <= FISH; fish++) moveFish(board, facing, fish, row, col);

        int best = 0;
        for (int r = row + step[0], c = col + step[1]; inside(r, c); r += step[0], c += step[1]) {
            // en: The shark passes over an empty cell.
            // ko: 빈칸은 멈추지 않고 지나갑니다.
            if (board[r][c] == EMPTY) continue;
            best = Math.max(best, hunt(board, facing, r, c));
        }
        return eaten + best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[][] board = new int[SIDE][SIDE];
        int[] facing = new int[FISH + 1];
        for (int[] line : board) {
            for (int col = 0; col < SIDE; col++) {
                line[col] = in.nextInt();
                facing[line[col]] = in.nextInt() - 1;
            }
        }
        System.out.println(hunt(board, facing, 0, 0));
    }
}
