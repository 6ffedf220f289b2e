import java.util.*;
import java.util.regex.*;

/**
 * A PyRat bot that heads for the cheese that is fewest steps away.
 * It speaks docs/reference/protocol.md.
 * Java has no JSON reader of its own, and these few fields need none.
 *
 *   gridarena sim pyrat --bot "cmd:java Nearest.java" --bot random3 --games 20
 */
public class Nearest {
  private final Map<Integer, List<Integer>> neighbors = new HashMap<>();
  private final int width;
  private final int seat;
  private List<Integer> cheese;

  public static void main(String[] args) {
    Scanner requests = new Scanner(System.in, "UTF-8");
    Nearest bot = null;
    // System.out flushes after each line, as the protocol needs.
    System.out.println("{\"type\":\"ready\",\"protocol\":1}");
    while (requests.hasNextLine()) {
      String request = requests.nextLine();
      String type = field(request, "type");
      if (type.equals("\"start\"")) bot = new Nearest(request);
      String action = type.equals("\"turn\"") ? ",\"action\":\"" + bot.turn(request) + "\"" : "";
      System.out.println("{\"id\":" + field(request, "id") + action + "}");
    }
  }

  Nearest(String start) {
    width = Integer.parseInt(field(start, "width"));
    seat = field(start, "players").startsWith("[" + field(start, "name")) ? 0 : 1;
    cheese = numbers(field(start, "cheese"), "\\d+");
    // The maze lists each cell as "7":{"6":1,"8":4}: its neighbors, with the turns to each.
    Matcher cell = Pattern.compile("\"(\\d+)\":\\{([^{}]*)}").matcher(start);
    while (cell.find()) {
      neighbors.put(Integer.valueOf(cell.group(1)), numbers(cell.group(2), "\\d+(?=\")"));
    }
  }

  /** Searches outwards from all the cheese at once, until the search reaches the rat. */
  String turn(String request) {
    String changed = field(request, "cheese");
    if (changed != null) cheese = numbers(changed, "\\d+");
    int here = numbers(field(request, "locations"), "\\d+").get(seat);
    Queue<Integer> queue = new ArrayDeque<>(cheese);
    Set<Integer> seen = new HashSet<>(cheese);
    while (!queue.isEmpty()) {
      int cell = queue.remove();
      for (int neighbor : neighbors.get(cell)) {
        if (neighbor == here) return direction(cell - here);
        if (seen.add(neighbor)) queue.add(neighbor);
      }
    }
    return "nothing";
  }

  private String direction(int step) {
    if (Math.abs(step) == width) return step > 0 ? "south" : "north";
    return step > 0 ? "east" : "west";
  }

  /** A number, a string or a flat list, as it is written; or null, if the field is absent. */
  private static String field(String json, String name) {
    Matcher value = Pattern.compile("\"" + name + "\":(\\d+|\"[^\"]*\"|\\[[^\\]]*])").matcher(json);
    return value.find() ? value.group(1) : null;
  }

  private static List<Integer> numbers(String text, String pattern) {
    return Pattern.compile(pattern).matcher(text).results().map(it -> Integer.valueOf(it.group())).toList();
  }
}
