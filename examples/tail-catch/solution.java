// en: Codetree, Catch the Tail. A team is the first cells of its loop's list.
// ko: 코드트리 꼬리잡기놀이. 길의 칸 목록에서 앞부분이 곧 팀입니다.
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static int n;
    static int[][] board;
    static List<Team> teams = new ArrayList<>();

    static class Team {
        // en: A cell is row * n + column.
        // ko: 칸은 행 * n + 열로 나타냅니다.
        List<Integer> loop = new ArrayList<>();
        int size;
    }

    static Team follow(int head) {
        Team team = new Team();
        team.loop.add(head);
        for (int i = 0; i < team.loop.size(); i++) {
            int row = team.loop.get(i) / n, col = team.loop.get(i) % n;
            if (board[row][col] == 3) team.size = i + 1;
            for (int[] step : STEPS) {
                int r = row + step[0], c = col + step[1];
                if (r < 0 || r >= n || c < 0 || c >= n || board[r][c] == 0 || team.loop.contains(r * n + c)) continue;
                if (i == 0 && board[r][c] != 2) continue;
                team.loop.add(r * n + c);
                break;
            }
        }
        return team;
    }

    static int ballAt(int round, int distance) {
        int side = round / n % 4, line = round % n;
        if (side >= 2) line = n - 1 - line;
        if (side == 1 || side == 2) distance = n - 1 - distance;
        return side % 2 == 0 ? line * n + distance : distance * n + line;
    }

    static int throwBall(int round) {
        for (int distance = 0; distance < n; distance++) {
            for (Team team : teams) {
                int place = team.loop.subList(0, team.size).indexOf(ballAt(round, distance)) + 1;
                if (place == 0) continue;
                Collections.reverse(team.loop.subList(0, team.size));
                Collections.reverse(team.loop.subList(team.size, team.loop.size()));
                return place * place;
            }
        }
        return 0;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt();
        int rounds = in.nextInt(), score = 0;
        board = new int[n][n];
        for (int cell = 0; cell < n * n; cell++) board[cell / n][cell % n] = in.nextInt();
        for (int cell = 0; cell < n * n; cell++) {
            if (board[cell / n][cell % n] == 1) teams.add(follow(cell));
        }
        for (int round = 0; round < rounds; round++) {
            for (Team team : teams) Collections.rotate(team.loop, 1);
            score += throwBall(round);
        }
        System.out.println(score);
    }
}
