"""Usage: interpreter.py LOG. The baseline that a puzzle's solver would write in Python."""

import sys

BINARY = {
    "sum": lambda a, b: a + b,
    "sub": lambda a, b: a - b,
    "and": lambda a, b: a & b,
    "or": lambda a, b: a | b,
    "xor": lambda a, b: a ^ b,
    "shl": lambda a, b: a << b % 32,
    "shr": lambda a, b: a >> b % 32,
}

stack = []
with open(sys.argv[1]) as log:
    for line in log:
        word, *number = line.split()
        if word == "rol":
            top = stack.pop()
            stack.insert(len(stack) + 1 - int(number[0]), top)
        elif word == "push":
            stack.append(int(number[0]))
        elif word.startswith("dup"):
            stack += stack[-int(word[3:] or 1):]
        elif word == "not":
            stack[-1] ^= 0xFFFFFFFF
        else:
            b = stack.pop()
            stack[-1] = BINARY[word](stack[-1], b) & 0xFFFFFFFF

answer = 0
for value in stack:
    answer ^= value
print(answer)
