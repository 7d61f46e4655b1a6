// en: Baekjoon 21608, Shark Elementary School. Each pupil looks at every empty seat once.
// ko: 백준 21608번 상어 초등학교. 학생마다 모든 빈자리를 한 번씩 봅니다.
import java.util.Scanner;

public class Main {
    static final int EMPTY = 0;
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int[] SCORES = {0, 1, 10, 100, 1000};

    static int n;
    static int[][] room;

    // en: By the pupil's number, not the line's.
    // ko: 줄 번호가 아니라 학생 번호로 저장합니다.
    static int[][] likes;

    // en: Counts the neighbouring seats that hold one of these. There are no seats beyond the walls.
    // ko: 이웃 자리 중 wanted에 있는 값이 든 자리를 셉니다. 벽 너머는 세지 않습니다.
    static int countBeside(int row, int col, int... wanted) {
        int count = 0;
        for (int[] step : STEPS) {
            int r = row + step[0], c = col + step[1];
            if (r < 0 || r >= n || c < 0 || c >= n) continue;
            for (int value : wanted) {
                if (room[r][c] == value) count++;
            }
        }
        return count;
    }

    // en: Only a better seat replaces the best, so the first in reading order wins ties.
    // ko: 더 좋은 자리일 때만 갱신하므로 동점이면 행과 열이 작은 자리가 남습니다.
    static void seat(int pupil) {
        // en: Start below 0: the last seats may have no friend and no empty seat beside them.
        // ko: 이웃에 친구도 빈자리도 없는 자리만 남을 수 있으므로 -1에서 시작합니다.
        int bestFriends = -1, bestEmpty = -1;
        int[] chosen = null;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                if (room[row][col] != EMPTY) continue;
                int friends = countBeside(row, col, likes[pupil]);
                int empty = countBeside(row, col, EMPTY);
                if (friends > bestFriends || (friends == bestFriends && empty > bestEmpty)) {
                    bestFriends = friends;
                    bestEmpty = empty;
                    chosen = new int[] {row, col};
                }
            }
        }
        room[chosen[0]][chosen[1]] = pupil;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        room = new int[n][n];
        likes = new int[n * n + 1][];
        for (int turn = 0; turn < n * n; turn++) {
            int pupil = in.nextInt();
            likes[pupil] = new int[] {in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt()};
            seat(pupil);
        }

        // en: Score only now: friends who sat down later count too.
        // ko: 나중에 앉은 친구도 세야 하므로 만족도는 모두 앉은 뒤에 계산합니다.
        int total = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) total += SCORES[countBeside(row, col, likes[room[row][col]])];
        }
        System.out.println(total);
    }
}
