/* Answers each turn with its first legal move, at as little cost as a program can.
   Given an argument, it first computes for half of its time. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(int argc, char **argv) {
    static char line[1 << 20];
    puts("{\"type\":\"hello\",\"protocol\":1}");
    fflush(stdout);
    while (fgets(line, sizeof line, stdin)) {
        char *id = strstr(line, "\"id\":");
        char *legal = strstr(line, "\"legal\":[\"");
        if (id && legal) {
            if (argc > 1) {
                long millis = atol(strstr(line, "\"timeMs\":") + strlen("\"timeMs\":"));
                clock_t until = clock() + millis * CLOCKS_PER_SEC / 2000;
                while (clock() < until) {
                }
            }
            char *move = legal + strlen("\"legal\":[\"");
            int length = (int) strcspn(move, "\"");
            printf("{\"type\":\"move\",\"id\":%ld,\"move\":\"%.*s\"}\n", atol(id + strlen("\"id\":")), length, move);
            fflush(stdout);
        }
    }
    return 0;
}
