// A PyRat bot that heads for the cheese that is fewest steps away.
// It speaks docs/reference/protocol.md.
// C++ has no JSON reader of its own, and these few fields need none.
//
//   c++ -std=c++17 -O2 nearest.cpp -o run
//   gridarena sim pyrat --bot cmd:./run --bot random3 --games 20
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

using std::string;
using std::vector;

// What follows the field's name, up to the first `end`; or nothing, if the field is absent.
string field(const string& json, const string& name, const string& end) {
  const string key = '"' + name + "\":";
  const size_t found = json.find(key);
  if (found == string::npos) return "";
  const size_t start = found + key.size();
  return json.substr(start, json.find(end, start + 1) - start);
}

vector<int> numbers(const string& text) {
  const char* digits = "0123456789";
  vector<int> found;
  for (size_t at = text.find_first_of(digits); at != string::npos;) {
    found.push_back(std::atoi(&text[at]));
    at = text.find_first_of(digits, text.find_first_not_of(digits, at));
  }
  return found;
}

class Nearest {
  vector<vector<int>> neighbors;
  vector<int> cheese;
  int width = 0;
  int seat = 0;

  string direction(int step) const {
    if (std::abs(step) == width) return step > 0 ? "south" : "north";
    return step > 0 ? "east" : "west";
  }

 public:
  void start(const string& request) {
    width = std::stoi(field(request, "width", ","));
    seat = field(request, "players", "\",") == '[' + field(request, "name", "\"") ? 0 : 1;
    cheese = numbers(field(request, "cheese", "]"));
    neighbors.assign(width * std::stoi(field(request, "height", ",")), {});
    // The maze lists each cell as "7":{"6":1,"8":4}: its neighbors, with the turns to each.
    const string maze = field(request, "maze", "}}") + '}';
    for (size_t at = 0; at < maze.size(); at = maze.find('}', at) + 1) {
      const vector<int> cell = numbers(maze.substr(at, maze.find('}', at) - at));
      for (size_t i = 1; i < cell.size(); i += 2) neighbors[cell[0]].push_back(cell[i]);
    }
  }

  // Searches outwards from all the cheese at once, until the search reaches the rat.
  string turn(const string& request) {
    const string changed = field(request, "cheese", "]");
    if (!changed.empty()) cheese = numbers(changed);
    const int here = numbers(field(request, "locations", "]"))[seat];
    vector<int> queue = cheese;
    vector<bool> seen(neighbors.size());
    for (size_t next = 0; next < queue.size(); next++) {
      const int cell = queue[next];
      for (int neighbor : neighbors[cell]) {
        if (neighbor == here) return direction(cell - here);
        if (!seen[neighbor]) queue.push_back(neighbor);
        seen[neighbor] = true;
      }
    }
    return "nothing";
  }
};

int main() {
  Nearest bot;
  // std::endl flushes the line, as the protocol needs.
  std::cout << R"({"type":"ready","protocol":1})" << std::endl;
  for (string request; std::getline(std::cin, request);) {
    const string type = field(request, "type", "\"");
    if (type == "\"start") bot.start(request);
    const string action = type == "\"turn" ? R"(,"action":")" + bot.turn(request) + '"' : "";
    std::cout << R"({"id":)" << std::stol(field(request, "id", ",")) << action << '}' << std::endl;
  }
}
