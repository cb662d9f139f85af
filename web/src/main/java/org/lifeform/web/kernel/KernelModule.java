package org.lifeform.web.kernel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.lifeform.kernel.Kernel;
import org.lifeform.kernel.program.Pass;
import org.lifeform.kernel.program.Program;
import org.lifeform.web.kernel.WasmFunction.VectorOp;

/**
 * Writes a rule's instructions as a WebAssembly module that steps two 64-bit words at a time, in 128-bit vectors.
 *
 * <p>The module imports the page's linear memory, and exports {@code run(at, rows, scratch, across, to, lanes)}. The
 * arguments are those of {@link org.lifeform.kernel.Code#step}, with addresses and distances in bytes. Besides the rows
 * that it steps, it touches up to {@link #margin} rows above and below, among the cells and in the scratch memory.
 */
public final class KernelModule {
    private static final int VECTOR_BYTES = 16;
    private static final int LANES_IN_VECTOR = 2;

    // The local variables of every function: its parameters, and then a vector for each instruction of a pass.
    private static final int AT = 0;
    private static final int ROWS = 1;
    private static final int SCRATCH = 2;
    private static final int ACROSS = 3;
    private static final int TO = 4;
    private static final int LANES = 5;
    private static final int FIRST_VALUE = 6;

    private static final int TYPE_SECTION = 1;
    private static final int IMPORT_SECTION = 2;
    private static final int FUNCTION_SECTION = 3;
    private static final int EXPORT_SECTION = 7;
    private static final int CODE_SECTION = 10;

    final int margin;
    final int rowBytes;
    final int scratchRowBytes;
    private final Program program;

    KernelModule(Program program) {
        this.program = program;
        this.margin = 2 * program.range();
        this.rowBytes = program.planes() * Kernel.LANES * Long.BYTES;
        this.scratchRowBytes = program.scratchSlots() * VECTOR_BYTES;
    }

    /** Returns the module's bytes. Function 0 is {@code run}, and each later one is a loop over the rows. */
    byte[] toBytes() {
        List<WasmBytes> functions = new ArrayList<>(List.of(run()));
        program.passes().forEach(pass -> functions.add(pass(pass)));
        WasmBytes type = new WasmBytes().bytes(0x60, FIRST_VALUE);
        for (int parameter = 0; parameter < FIRST_VALUE; parameter++) {
            type.bytes(WasmFunction.I32);
        }
        WasmBytes memoryOfAnySize = new WasmBytes().name("env").name("memory").bytes(2, 0, 0);
        WasmBytes firstFunction = new WasmBytes().name("run").bytes(0, 0);
        return new WasmBytes()
                .bytes(0, 'a', 's', 'm', 1, 0, 0, 0)
                .section(TYPE_SECTION, List.of(type.bytes(0)))
                .section(IMPORT_SECTION, List.of(memoryOfAnySize))
                .section(FUNCTION_SECTION, Collections.nCopies(functions.size(), new WasmBytes().bytes(0)))
                .section(EXPORT_SECTION, List.of(firstFunction))
                .section(CODE_SECTION, functions)
                .toArray();
    }

    private WasmBytes run() {
        WasmFunction code = new WasmFunction(0);
        return code.countDown(LANES, LANES_IN_VECTOR, () -> {
                    for (int pass = 1; pass <= program.passes().size(); pass++) {
                        for (int parameter = 0; parameter < FIRST_VALUE; parameter++) {
                            code.get(parameter);
                        }
                        code.call(pass);
                    }
                    code.increment(AT, VECTOR_BYTES).increment(TO, VECTOR_BYTES);
                })
                .finish();
    }

    /** Writes one loop over the rows. Its addresses point {@link #margin} rows up, as offsets cannot be negative. */
    private WasmBytes pass(Pass pass) {
        List<Pass.Step> steps = pass.steps;
        WasmFunction code = new WasmFunction(steps.size());
        moveDown(code, -pass.rowsBefore - margin);
        return code.increment(ROWS, pass.rowsBefore + pass.rowsAfter)
                .countDown(ROWS, 1, () -> {
                    for (int i = 0; i < steps.size(); i++) {
                        instruction(code, steps.get(i), FIRST_VALUE + i);
                    }
                    // Values kept from earlier rows are updated last to first, so none is overwritten too soon.
                    for (int i = steps.size() - 1; i >= 0; i--) {
                        if (steps.get(i).op() == Pass.Op.PREVIOUS) {
                            code.get(FIRST_VALUE + steps.get(i).a()).set(FIRST_VALUE + i);
                        }
                    }
                    moveDown(code, 1);
                })
                .finish();
    }

    private void moveDown(WasmFunction code, int rows) {
        code.increment(AT, rows * rowBytes).increment(TO, rows * rowBytes).increment(SCRATCH, rows * scratchRowBytes);
    }

    private WasmFunction instruction(WasmFunction code, Pass.Step step, int result) {
        int a = FIRST_VALUE + step.a();
        int b = FIRST_VALUE + step.b();
        return switch (step.op()) {
            case CONSTANT -> code.constant(-step.a()).vector(VectorOp.SPLAT_32).set(result);
            case LOAD ->
                code.get(AT)
                        .get(ACROSS)
                        .constant(step.columns())
                        .multiply()
                        .add()
                        .load(planeOffset(step.a(), step.b()))
                        .set(result);
            case RECALL ->
                code.get(SCRATCH).load(slotOffset(step.a(), step.b())).set(result);
            case PREVIOUS -> code;
            case PARITY -> code.get(result).get(a).vector(VectorOp.XOR).set(result);
            case NOT -> code.get(a).vector(VectorOp.NOT).set(result);
            case AND -> code.get(a).get(b).vector(VectorOp.AND).set(result);
            case OR -> code.get(a).get(b).vector(VectorOp.OR).set(result);
            case XOR -> code.get(a).get(b).vector(VectorOp.XOR).set(result);
            case SHIFT ->
                code.get(a)
                        .constant(Math.abs(step.b()))
                        .vector(step.b() > 0 ? VectorOp.SHIFT_RIGHT_64 : VectorOp.SHIFT_LEFT_64)
                        .set(result);
            case STORE -> code.get(TO).get(b).store(planeOffset(step.a(), 0));
            case KEEP -> code.get(SCRATCH).get(b).store(slotOffset(step.a(), 0));
        };
    }

    private int planeOffset(int plane, int rowsDown) {
        return (margin + rowsDown) * rowBytes + plane * Kernel.LANES * Long.BYTES;
    }

    private int slotOffset(int slot, int rowsDown) {
        return (margin + rowsDown) * scratchRowBytes + slot * VECTOR_BYTES;
    }
}
