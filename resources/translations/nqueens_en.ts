<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>nq</name>
    <message numerus="yes">
        <source>One operation tests them all, and leaves %n square(s) in free</source>
        <translation>
            <numerusform>One operation tests them all, and leaves %n square in free</numerusform>
            <numerusform>One operation tests them all, and leaves %n squares in free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>[%1 board(s)]</source>
        <translation>
            <numerusform>[%1 board]</numerusform>
            <numerusform>[%1 boards]</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Safe: isSafe read %n square(s), and met no queen</source>
        <translation>
            <numerusform>Safe: isSafe read %n square, and met no queen</numerusform>
            <numerusform>Safe: isSafe read %n squares, and met no queen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Same %1: isSafe read %n square(s) to find that out</source>
        <translation>
            <numerusform>Same %1: isSafe read %n square to find that out</numerusform>
            <numerusform>Same %1: isSafe read %n squares to find that out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give up after %n restart(s).</source>
        <translation>
            <numerusform>Give up after %n restart.</numerusform>
            <numerusform>Give up after %n restarts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That makes %n attacking pair(s)</source>
        <translation>
            <numerusform>That makes %n attacking pair</numerusform>
            <numerusform>That makes %n attacking pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A quick first guess, which leaves %n attacking pair(s)</source>
        <translation>
            <numerusform>A quick first guess, which leaves %n attacking pair</numerusform>
            <numerusform>A quick first guess, which leaves %n attacking pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n attacker(s); the best square of its {row|column} has %1</source>
        <translation>
            <numerusform>It has %n attacker; the best square of its {row|column} has %1</numerusform>
            <numerusform>It has %n attackers; the best square of its {row|column} has %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n attacker(s), and no square of its {row|column} has fewer</source>
        <translation>
            <numerusform>It has %n attacker, and no square of its {row|column} has fewer</numerusform>
            <numerusform>It has %n attackers, and no square of its {row|column} has fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It still has %n attacker(s): no square of its {row|column} has fewer</source>
        <translation>
            <numerusform>It still has %n attacker: no square of its {row|column} has fewer</numerusform>
            <numerusform>It still has %n attackers: no square of its {row|column} has fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %1 and %n restart(s)</source>
        <translation>
            <numerusform>It took %1 and %n restart</numerusform>
            <numerusform>It took %1 and %n restarts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n attacking pair(s)</source>
        <translation>
            <numerusform>%n attacking pair</numerusform>
            <numerusform>%n attacking pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n restart(s)</source>
        <translation>
            <numerusform>%n restart</numerusform>
            <numerusform>%n restarts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 square(s) checked</source>
        <translation>
            <numerusform>%1 square checked</numerusform>
            <numerusform>%1 squares checked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 queen(s) placed</source>
        <translation>
            <numerusform>%1 queen placed</numerusform>
            <numerusform>%1 queens placed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hour(s)</source>
        <translation>
            <numerusform>%n hour</numerusform>
            <numerusform>%n hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s)</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It returns a board with %n row(s). A solution has %1.</source>
        <translation>
            <numerusform>It returns a board with %n row. A solution has %1.</numerusform>
            <numerusform>It returns a board with %n rows. A solution has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n more queen(s), so that no two share a row, a column or a diagonal.</source>
        <translation>
            <numerusform>Place %n more queen, so that no two share a row, a column or a diagonal.</numerusform>
            <numerusform>Place %n more queens, so that no two share a row, a column or a diagonal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Backtracking fills one {row|column} after another, tries each from {left to right|top to bottom}, and goes on after a solution. It has just placed the queen on %1. Write its next %n step(s). A step refuses a square, places a queen, removes one, or reports a solution.</source>
        <translation>
            <numerusform>Backtracking fills one {row|column} after another, tries each from {left to right|top to bottom}, and goes on after a solution. It has just placed the queen on %1. Write its next %n step. A step refuses a square, places a queen, removes one, or reports a solution.</numerusform>
            <numerusform>Backtracking fills one {row|column} after another, tries each from {left to right|top to bottom}, and goes on after a solution. It has just placed the queen on %1. Write its next %n steps. A step refuses a square, places a queen, removes one, or reports a solution.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %n more queen(s), none attacking another.</source>
        <translation>
            <numerusform>Place %n more queen, none attacking another.</numerusform>
            <numerusform>Place %n more queens, none attacking another.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s) to go</source>
        <translation>
            <numerusform>%n queen to go</numerusform>
            <numerusform>%n queens to go</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This can be completed in at least %1 way(s).</source>
        <translation>
            <numerusform>This can be completed in at least %1 way.</numerusform>
            <numerusform>This can be completed in at least %1 ways.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This can be completed in %1 way(s).</source>
        <translation>
            <numerusform>This can be completed in %1 way.</numerusform>
            <numerusform>This can be completed in %1 ways.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Boards with %n queen(s)</source>
        <translation>
            <numerusform>Boards with %n queen</numerusform>
            <numerusform>Boards with %n queens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A row has %1 square(s), and others have %2.</source>
        <translation>
            <numerusform>A row has %1 square, and others have %2.</numerusform>
            <numerusform>A row has %1 squares, and others have %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A board has %1 row(s), not %2.</source>
        <translation>
            <numerusform>A board has %1 row, not %2.</numerusform>
            <numerusform>A board has %1 rows, not %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A list has %1 number(s), and others have %2.</source>
        <translation>
            <numerusform>A list has %1 number, and others have %2.</numerusform>
            <numerusform>A list has %1 numbers, and others have %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A list of %n number(s) is read as each queen&apos;s column, but a board with n = %n has no column “%1”.</source>
        <translation>
            <numerusform>A list of %n number is read as each queen&apos;s column, but a board with n = %n has no column “%1”.</numerusform>
            <numerusform>A list of %n numbers is read as each queen&apos;s column, but a board with n = %n has no column “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 sets %n variable(s).</source>
        <translation>
            <numerusform>Line %1 sets %n variable.</numerusform>
            <numerusform>Line %1 sets %n variables.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 slide(s)</source>
        <translation>
            <numerusform>%1 slide</numerusform>
            <numerusform>%1 slides</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{Row|Column} %1 had the fewest options, %2; the queen strikes out %n square(s)</source>
        <translation>
            <numerusform>{Row|Column} %1 had the fewest options, %2; the queen strikes out %n square</numerusform>
            <numerusform>{Row|Column} %1 had the fewest options, %2; the queen strikes out %n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It strikes out %n square(s) in the empty {rows|columns}</source>
        <translation>
            <numerusform>It strikes out %n square in the empty {rows|columns}</numerusform>
            <numerusform>It strikes out %n squares in the empty {rows|columns}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The goal: %n queen(s), none attacking another</source>
        <translation>
            <numerusform>The goal: %n queen, none attacking another</numerusform>
            <numerusform>The goal: %n queens, none attacking another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The goal: every way to place %n queen(s), none attacking another</source>
        <translation>
            <numerusform>The goal: every way to place %n queen, none attacking another</numerusform>
            <numerusform>The goal: every way to place %n queens, none attacking another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n given queen(s)</source>
        <translation>
            <numerusform>%n given queen</numerusform>
            <numerusform>%n given queens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blocked square(s)</source>
        <translation>
            <numerusform>%n blocked square</numerusform>
            <numerusform>%n blocked squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queen(s), none attacking another</source>
        <translation>
            <numerusform>%n queen, none attacking another</numerusform>
            <numerusform>%n queens, none attacking another</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done: no arrangement of %n queen(s) exists.</source>
        <translation>
            <numerusform>Done: no arrangement of %n queen exists.</numerusform>
            <numerusform>Done: no arrangement of %n queens exists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %1, %2 and %3 backtrack(s)</source>
        <translation>
            <numerusform>It took %1, %2 and %3 backtrack</numerusform>
            <numerusform>It took %1, %2 and %3 backtracks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 boards are not solutions</source>
        <translation>
            <numerusform>%1 board is not a solution</numerusform>
            <numerusform>%1 boards are not solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 boards are duplicates</source>
        <translation>
            <numerusform>%1 board is a duplicate</numerusform>
            <numerusform>%1 boards are duplicates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solutions are missing</source>
        <translation>
            <numerusform>%1 solution is missing</numerusform>
            <numerusform>%1 solutions are missing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has %n queen(s), not %1.</source>
        <translation>
            <numerusform>It has %n queen, not %1.</numerusform>
            <numerusform>It has %n queens, not %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more pairs attack.</source>
        <translation>
            <numerusform>%n more pair attacks.</numerusform>
            <numerusform>%n more pairs attack.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 accepted board(s)</source>
        <translation>
            <numerusform>%1 accepted board</numerusform>
            <numerusform>%1 accepted boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 step(s)</source>
        <translation>
            <numerusform>%1 step</numerusform>
            <numerusform>%1 steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 tries</source>
        <translation>
            <numerusform>%1 try</numerusform>
            <numerusform>%1 tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 placement(s)</source>
        <translation>
            <numerusform>%1 placement</numerusform>
            <numerusform>%1 placements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solution(s)</source>
        <translation>
            <numerusform>%1 solution</numerusform>
            <numerusform>%1 solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) of queens attack each other.</source>
        <translation>
            <numerusform>%n pair of queens attack each other.</numerusform>
            <numerusform>%n pairs of queens attack each other.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s) above</source>
        <translation>
            <numerusform>%n level above</numerusform>
            <numerusform>%n levels above</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read as %1: %2 board(s) with n = %3.</source>
        <translation>
            <numerusform>Read as %1: %2 board with n = %3.</numerusform>
            <numerusform>Read as %1: %2 boards with n = %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 boards are given twice, in two notations, and count once.</source>
        <translation>
            <numerusform>%1 board is given twice, in two notations, and counts once.</numerusform>
            <numerusform>%1 boards are given twice, in two notations, and count once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 empty drawings are left out.</source>
        <translation>
            <numerusform>%1 empty drawing is left out.</numerusform>
            <numerusform>%1 empty drawings are left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n call(s).</source>
        <translation>
            <numerusform>%n call.</numerusform>
            <numerusform>%n calls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n repeat(s) an earlier call.</source>
        <translation>
            <numerusform>%n repeats an earlier call.</numerusform>
            <numerusform>%n repeat an earlier call.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 time(s)</source>
        <translation>
            <numerusform>Ran %1 time</numerusform>
            <numerusform>Ran %1 times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search reaches %n solution(s), but its result is wrong.</source>
        <translation>
            <numerusform>The search reaches %n solution, but its result is wrong.</numerusform>
            <numerusform>The search reaches %n solutions, but its result is wrong.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search stops at %n queen(s). A solution has %1.</source>
        <translation>
            <numerusform>The search stops at %n queen. A solution has %1.</numerusform>
            <numerusform>The search stops at %n queens. A solution has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The call has %n argument(s), which does not fit %1.</source>
        <translation>
            <numerusform>The call has %n argument, which does not fit %1.</numerusform>
            <numerusform>The call has %n arguments, which does not fit %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %1 line(s) were recorded.</source>
        <translation>
            <numerusform>Only the first %1 line were recorded.</numerusform>
            <numerusform>Only the first %1 lines were recorded.</numerusform>
        </translation>
    </message>
</context>
</TS>
