// en: Baekjoon 19237, Adult Shark. At most 1000 seconds of O(M) work each.
// ko: 백준 19237번 어른 상어. 1초에 O(M)씩, 최대 1000초를 시뮬레이션합니다.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int LAST_SECOND = 1000;

    // en: Up, down, left, right: the input's directions minus 1.
    // ko: 위, 아래, 왼쪽, 오른쪽 순서입니다. 입력의 방향에서 1을 뺀 값입니다.
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COL_STEP = {0, 0, -1, 1};

    static class Shark {
        int number, row, col, facing;
        int[][] preference = new int[4][4];
    }

    static int n, k;

    // en: Scent keeps the last second that it blocks, so nothing has to count down.
    // ko: 냄새가 유효한 마지막 시각을 저장하면 매초 냄새를 줄일 필요가 없습니다.
    static int[][] scentOwner, scentUntil;

    // en: Whose scent the cell holds at this second, or 0 for none.
    // ko: 이 시각에 칸에 남아 있는 냄새의 주인입니다. 냄새가 없으면 0입니다.
    static int ownerAt(int row, int col, int second) {
        return second <= scentUntil[row][col] ? scentOwner[row][col] : 0;
    }

    // en: Moves to the most preferred neighbour with the wanted scent, if there is one.
    // ko: 냄새의 주인이 wanted인 인접 칸이 있으면 우선순위가 가장 높은 칸으로 이동합니다.
    static boolean tryMove(Shark shark, int wanted, int second) {
        for (int direction : shark.preference[shark.facing]) {
            int row = shark.row + ROW_STEP[direction];
            int col = shark.col + COL_STEP[direction];
            if (row < 0 || row >= n || col < 0 || col >= n) continue;
            if (ownerAt(row, col, second) != wanted) continue;
            shark.row = row;
            shark.col = col;
            shark.facing = direction;
            return true;
        }
        return false;
    }

    // en: Puts the sharks on a fresh board, lowest number first; latecomers are expelled.
    // ko: 새 격자에 번호가 작은 상어부터 놓습니다. 이미 찬 칸에 온 상어는 쫓겨납니다.
    static List<Shark> settle(List<Shark> sharks, int second) {
        boolean[][] taken = new boolean[n][n];
        List<Shark> remaining = new ArrayList<>();
        for (Shark shark : sharks) {
            if (taken[shark.row][shark.col]) continue;
            taken[shark.row][shark.col] = true;
            scentOwner[shark.row][shark.col] = shark.number;
            scentUntil[shark.row][shark.col] = second + k;
            remaining.add(shark);
        }
        return remaining;
    }

    static int simulate(List<Shark> sharks) {
        sharks = settle(sharks, 0);
        for (int second = 1; second <= LAST_SECOND; second++) {
            // en: No scent is laid until all have moved, so all choose from the same picture.
            // ko: 모두 이동한 뒤에 냄새를 뿌려야 모든 상어가 같은 상태를 보고 방향을 정합니다.
            for (Shark shark : sharks) {
                if (!tryMove(shark, 0, second)) tryMove(shark, shark.number, second);
            }
            sharks = settle(sharks, second);
            if (sharks.size() == 1) return second;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt();
        k = in.nextInt();
        scentOwner = new int[n][n];
        scentUntil = new int[n][n];
        List<Shark> sharks = new ArrayList<>();
        while (sharks.size() < m) sharks.add(new Shark());
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                int number = in.nextInt();
                if (number == 0) continue;
                Shark shark = sharks.get(number - 1);
                shark.number = number;
                shark.row = row;
                shark.col = col;
            }
        }
        for (Shark shark : sharks) shark.facing = in.nextInt() - 1;
        for (Shark shark : sharks) {
            for (int[] order : shark.preference) {
                for (int rank = 0; rank < 4; rank++) order[rank] = in.nextInt() - 1;
            }
        }
        System.out.println(simulate(sharks));
    }
}
