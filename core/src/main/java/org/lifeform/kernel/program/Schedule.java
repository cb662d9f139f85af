package org.lifeform.kernel.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.lifeform.kernel.circuit.Circuit;
import org.lifeform.kernel.circuit.RuleCircuit;

/**
 * Arranges a circuit's gates into passes, each of which is one loop over the rows of a panel. No word of cells is
 * overwritten before its last use, so the next generation may be written over the current one.
 *
 * <p>A small circuit becomes a single pass that keeps the previous rows in registers, so each word is loaded and stored
 * once. A large circuit is cut into several passes that hand values on through scratch memory, because the JIT compiler
 * is slow on a long method, and never compiles a method of more than 8,000 bytes.
 */
final class Schedule {
    private static final int MOST_STEPS_IN_ONE_PASS = 160;
    private static final int GATES_PER_PASS = 80;

    private final Circuit circuit;
    private final int[] outputs;
    private final List<Integer> order;
    private final int range;
    private final List<Pass> passes = new ArrayList<>();
    private int scratchSlots;

    Schedule(RuleCircuit logic, int range) {
        this.circuit = logic.circuit();
        this.outputs = logic.outputs();
        this.order = circuit.neededFor(outputs);
        this.range = range;
        // A circuit with a running sum is always cut into passes, because the sum reads one row further up than a
        // single pass covers.
        boolean hasRunningSum =
                order.stream().anyMatch(number -> circuit.node(number).op() == Circuit.Op.PARITY);
        Pass single = hasRunningSum ? null : singlePass();
        if (single != null && single.steps.size() <= MOST_STEPS_IN_ONE_PASS) {
            passes.add(single);
        } else {
            cutIntoPasses();
        }
    }

    List<Pass> passes() {
        return passes;
    }

    int scratchSlots() {
        return scratchSlots;
    }

    /**
     * Returns, for each circuit node, the greatest number of rows between a cell and a place where that cell needs the
     * node's value. Rows below the cell are counted if {@code way} is 1, and rows above it if {@code way} is -1.
     */
    private int[] reach(int way) {
        int[] reach = new int[circuit.size()];
        for (int i = order.size() - 1; i >= 0; i--) {
            Circuit.Node node = circuit.node(order.get(i));
            for (int operand : node.operands()) {
                int down = node.op() == Circuit.Op.DOWN ? node.b() : 0;
                reach[operand] = Math.max(reach[operand], reach[order.get(i)] + way * down);
            }
        }
        return reach;
    }

    /**
     * Turns the whole circuit into a single loop over the rows. Each turn of the loop computes each node once, for the
     * lowest row in which any gate needs that node. A gate that needs the node in a higher row uses the value kept from
     * an earlier turn.
     */
    private Pass singlePass() {
        int[] ahead = reach(1);
        Pass pass = new Pass(2 * range, 0);
        Map<Integer, Integer> previous = new HashMap<>();
        int[] values = new int[circuit.size()];
        for (int number : order) {
            Circuit.Node node = circuit.node(number);
            int row = ahead[number] + (node.op() == Circuit.Op.DOWN ? node.b() : 0);
            int[] operands = node.operands();
            int[] read = new int[2];
            for (int i = 0; i < operands.length; i++) {
                read[i] = delayed(pass, previous, values[operands[i]], ahead[operands[i]] - row);
            }
            values[number] = switch (node.op()) {
                case PLANE -> pass.addLoad(node, row);
                case DOWN -> read[0];
                default -> pass.addGate(node, read[0], read[1]);
            };
        }
        int[] results = new int[outputs.length];
        for (int plane = 0; plane < results.length; plane++) {
            results[plane] = delayed(pass, previous, values[outputs[plane]], ahead[outputs[plane]]);
        }
        pass.storePlanes(results);
        return pass;
    }

    private static int delayed(Pass pass, Map<Integer, Integer> previous, int value, int rows) {
        if (rows == 0) {
            return value;
        }
        if (!previous.containsKey(value)) {
            previous.put(value, pass.add(Pass.Op.PREVIOUS, value, 0));
        }
        return delayed(pass, previous, Objects.requireNonNull(previous.get(value)), rows - 1);
    }

    private void cutIntoPasses() {
        int[] above = reach(-1);
        int[] below = reach(1);
        List<List<Integer>> groups = groupGates();
        if (groups.isEmpty() || !mayWritePanel(groups.get(groups.size() - 1), above, below)) {
            groups.add(List.of());
        }
        int last = groups.size() - 1;
        int[] home = new int[circuit.size()];
        int[] lastUse = new int[circuit.size()];
        for (int group = 0; group < groups.size(); group++) {
            for (int number : groups.get(group)) {
                home[number] = group;
                for (int operand : circuit.node(number).operands()) {
                    lastUse[source(operand)] = group;
                }
            }
        }
        for (int output : outputs) {
            lastUse[source(output)] = last;
        }
        int[] slots = new int[circuit.size()];
        List<Integer> slotBusyUntil = new ArrayList<>();
        setAsideMovedPlanes(slots, slotBusyUntil, last);
        for (int group = 0; group < groups.size(); group++) {
            Pass pass = new Pass(furthest(groups.get(group), above), furthest(groups.get(group), below));
            Map<Integer, Integer> values = new HashMap<>();
            for (int number : groups.get(group)) {
                int[] operands = circuit.node(number).operands();
                int a = fetch(pass, values, slots, operands[0]);
                int b = fetch(pass, values, slots, operands[operands.length - 1]);
                int value = pass.addGate(circuit.node(number), a, b);
                values.put(number, value);
                if (lastUse[number] > home[number]) {
                    slots[number] = claimSlot(slotBusyUntil, group, lastUse[number]);
                    pass.add(Pass.Op.KEEP, slots[number], value);
                }
            }
            if (group == last) {
                pass.storePlanes(IntStream.of(outputs)
                        .map(output -> isOtherRowOfPanel(output)
                                ? pass.add(Pass.Op.RECALL, slots[output], 0)
                                : fetch(pass, values, slots, output))
                        .toArray());
            }
            passes.add(pass);
        }
        scratchSlots = slotBusyUntil.size();
    }

    /**
     * Tells whether a group of gates can run in the last pass, which overwrites the cells with their next generation.
     * That is safe only if no gate in the group reads the cells of another row, or is itself needed by another row.
     */
    private boolean mayWritePanel(List<Integer> group, int[] above, int[] below) {
        return furthest(group, above) + furthest(group, below) == 0
                && group.stream()
                        .flatMapToInt(
                                number -> IntStream.of(circuit.node(number).operands()))
                        .noneMatch(this::isOtherRowOfPanel);
    }

    /**
     * Adds a first pass for any bit of the next state that is a plain copy of a bit from another row. The pass saves
     * that bit to scratch memory, because the last pass could overwrite the other row before reading it.
     */
    private void setAsideMovedPlanes(int[] slots, List<Integer> slotBusyUntil, int last) {
        Pass pass = new Pass(0, 0);
        for (int output : outputs) {
            if (isOtherRowOfPanel(output)) {
                slots[output] = claimSlot(slotBusyUntil, 0, last);
                pass.add(Pass.Op.KEEP, slots[output], fetch(pass, new HashMap<>(), slots, output));
            }
        }
        if (!pass.steps.isEmpty()) {
            passes.add(pass);
        }
    }

    private boolean isOtherRowOfPanel(int number) {
        return source(number) != number && circuit.node(source(number)).op() == Circuit.Op.PLANE;
    }

    private static int furthest(List<Integer> group, int[] reach) {
        return group.stream().mapToInt(number -> reach[number]).max().orElse(0);
    }

    /** Sorts the gates into passes, such that a value taken from another row comes from an earlier pass. */
    private List<List<Integer>> groupGates() {
        int[] stage = new int[circuit.size()];
        int lastStage = 0;
        for (int number : order) {
            Circuit.Node node = circuit.node(number);
            for (int operand : node.operands()) {
                stage[number] = Math.max(stage[number], stage[operand] + (node.op() == Circuit.Op.DOWN ? 1 : 0));
            }
            lastStage = Math.max(lastStage, stage[number]);
        }
        List<List<Integer>> groups = new ArrayList<>();
        for (int current = 0; current <= lastStage; current++) {
            int room = 0;
            for (int number : order) {
                Circuit.Node node = circuit.node(number);
                if (stage[number] == current && node.operands().length > 0 && node.op() != Circuit.Op.DOWN) {
                    if (room-- == 0) {
                        groups.add(new ArrayList<>());
                        room = GATES_PER_PASS - 1;
                    }
                    groups.get(groups.size() - 1).add(number);
                }
            }
        }
        return groups;
    }

    private static int claimSlot(List<Integer> busyUntil, int group, int lastUse) {
        for (int slot = 0; slot < busyUntil.size(); slot++) {
            if (busyUntil.get(slot) < group) {
                busyUntil.set(slot, lastUse);
                return slot;
            }
        }
        busyUntil.add(lastUse);
        return busyUntil.size() - 1;
    }

    /**
     * Returns the circuit node whose value must be loaded to get the value of the given node. That is the node itself,
     * except for a {@code DOWN} node, which stands for its operand's value in a lower row and so stores nothing.
     */
    private int source(int number) {
        return circuit.node(number).op() == Circuit.Op.DOWN
                ? circuit.node(number).a()
                : number;
    }

    private int fetch(Pass pass, Map<Integer, Integer> values, int[] slots, int number) {
        Integer value = values.get(number);
        if (value == null) {
            int row = source(number) == number ? 0 : circuit.node(number).b();
            Circuit.Node stored = circuit.node(source(number));
            value = switch (stored.op()) {
                case CONSTANT -> pass.addGate(stored, 0, 0);
                case PLANE -> pass.addLoad(stored, row);
                default -> pass.add(Pass.Op.RECALL, slots[source(number)], row);
            };
            values.put(number, value);
        }
        return value;
    }
}
