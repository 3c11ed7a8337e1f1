/* Answers each turn with its first legal move, at as little cost as a program can. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    static char line[1 << 20];
    puts("{\"type\":\"hello\",\"protocol\":1}");
    fflush(stdout);
    while (fgets(line, sizeof line, stdin)) {
        char *id = strstr(line, "\"id\":");
        char *legal = strstr(line, "\"legal\":[\"");
        if (id && legal) {
            char *move = legal + strlen("\"legal\":[\"");
            int length = (int) strcspn(move, "\"");
            printf("{\"type\":\"move\",\"id\":%ld,\"move\":\"%.*s\"}\n", atol(id + strlen("\"id\":")), length, move);
            fflush(stdout);
        }
    }
    return 0;
}
