// A bot that speaks Agon's protocol: one JSON message a line, on stdin and stdout. Your part is choose().
// Build it with: g++ -O2 -std=c++17 -o bot bot.cpp
// Print for debugging to std::cerr, and read it later with `agon logs`.

#include <cctype>
#include <iomanip>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

// As much of JSON as Agon's messages need. A missing field reads as an empty value.
struct Json {
    std::string key;          // Its name, if it is a field of an object.
    std::string text;         // A string, or a number as it was written.
    std::vector<Json> items;  // An array's elements, or an object's fields.

    const Json& operator[](const std::string& name) const {
        static const Json missing;
        for (const Json& item : items) {
            if (item.key == name) return item;
        }
        return missing;
    }

    long long number() const { return text.empty() ? 0 : std::stoll(text); }
};

Json read(std::istream& in) {
    Json json;
    int first = (in >> std::ws).peek();
    if (first == '"') {
        in >> std::quoted(json.text);
    } else if (first == '[' || first == '{') {
        char mark = in.get();
        if ((in >> std::ws).peek() == (first == '[' ? ']' : '}')) in >> mark;
        while (in && mark != ']' && mark != '}') {
            std::string key;
            if (first == '{') in >> std::quoted(key) >> mark;  // The mark is the colon.
            json.items.push_back(read(in));
            json.items.back().key = key;
            in >> mark;  // A comma, or the closing bracket.
        }
    } else {
        for (int next = first; std::isalnum(next) || next == '-' || next == '+' || next == '.'; next = in.peek()) {
            json.text += static_cast<char>(in.get());
        }
    }
    return json;
}

// Returns one of turn["legal"], within turn["timeMs"].number(). turn["state"]["board"].items has the rows of the board.
std::string choose(const Json& turn, std::mt19937_64& random) {
    // ---- YOUR IDEA GOES HERE. ----
    const std::vector<Json>& legal = turn["legal"].items;
    return legal[random() % legal.size()].text;
}

int main() {
    std::mt19937_64 random;
    // std::endl also flushes, without which Agon would never see the line.
    std::cout << R"({"type":"hello","protocol":1})" << std::endl;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream in(line);
        const Json message = read(in);
        const std::string& type = message["type"].text;
        if (type == "start") {
            random.seed(message["seed"].number());
        } else if (type == "turn") {
            const std::string move = choose(message, random);
            std::cout << R"({"type":"move","id":)" << message["id"].text << R"(,"move":)" << std::quoted(move) << "}"
                      << std::endl;
        } else if (type == "error") {
            std::cerr << message["message"].text << '\n';
        }
    }
}
