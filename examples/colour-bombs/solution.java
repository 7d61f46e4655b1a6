// en: Codetree, Colour Bombs. A round searches each group once.
// ko: 코드트리 색깔 폭탄. 한 라운드에 묶음마다 탐색을 한 번만 합니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int EMPTY = -2, STONE = -1, RED = 0;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int n;
    static int[][] board;
    static boolean[][] seen;

    static class Group {
        List<int[]> cells = new ArrayList<>();
        int reds;

        boolean beats(Group other) {
            if (cells.size() == other.cells.size()) return reds < other.reds;
            return cells.size() > other.cells.size();
        }
    }

    static void collect(int row, int col, int colour, Group group) {
        if (row < 0 || row >= n || col < 0 || col >= n || seen[row][col]) return;
        if (board[row][col] != colour && board[row][col] != RED) return;
        seen[row][col] = true;
        group.cells.add(new int[] {row, col});
        for (int[] step : STEPS) collect(row + step[0], col + step[1], colour, group);
    }

    // en: Searches go up the rows, each from the left, so each starts from its group's anchor and the earlier wins ties.
    // ko: 아래 행부터 왼쪽에서 오른쪽으로 탐색하므로 시작 칸이 곧 기준점이고, 동점이면 먼저 찾은 묶음이 이깁니다.
    static Group bestGroup() {
        Group best = new Group();
        seen = new boolean[n][n];
        for (int row = n - 1; row >= 0; row--) {
            for (int col = 0; col < n; col++) {
                if (board[row][col] <= RED) continue;
                Group group = new Group();
                collect(row, col, board[row][col], group);
                // en: A red bomb can be in groups of other colours too.
                // ko: 빨간 폭탄은 다른 색 묶음에도 들어갈 수 있으므로 방문 표시를 지웁니다.
                for (int[] cell : group.cells) {
                    if (board[cell[0]][cell[1]] != RED) continue;
                    group.reds++;
                    seen[cell[0]][cell[1]] = false;
                }
                if (group.beats(best)) best = group;
            }
        }
        return best;
    }

    static void fall() {
        for (int col = 0; col < n; col++) {
            // en: The row where the next bomb comes to rest.
            // ko: 다음 폭탄이 놓일 행입니다.
            int rest = n - 1;
            for (int row = n - 1; row >= 0; row--) {
                int block = board[row][col];
                if (block == STONE) {
                    rest = row - 1;
                } else if (block != EMPTY) {
                    board[row][col] = EMPTY;
                    board[rest][col] = block;
                    rest--;
                }
            }
        }
    }

    static void turnAnticlockwise() {
        int[][] turned = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) turned[n - 1 - col][row] = board[row][col];
        }
        board = turned;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        // en: The number of colours is not needed.
        // ko: 색의 수는 쓰지 않습니다.
        in.nextInt();
        board = new int[n][n];
        for (int[] line : board) {
            for (int col = 0; col < n; col++) line[col] = in.nextInt();
        }

        int score = 0;
        while (true) {
            Group group = bestGroup();
            int count = group.cells.size();
            if (count < 2) break;
            for (int[] cell : group.cells) board[cell[0]][cell[1]] = EMPTY;
            score += count * count;
            fall();
            turnAnticlockwise();
            fall();
        }
        System.out.println(score);
    }
}
