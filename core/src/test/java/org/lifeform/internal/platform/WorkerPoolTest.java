package org.lifeform.internal.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class WorkerPoolTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 8})
    void eachTaskRunsOnceAndNoMemberRunsTwoAtATime(int threads) {
        Random random = new Random(threads);
        AtomicIntegerArray running = new AtomicIntegerArray(threads);
        try (WorkerPool pool = new WorkerPool(threads)) {
            for (int round = 0; round < 500; round++) {
                int[] runs = new int[random.nextInt(40)];
                pool.run(runs.length, 1 + random.nextInt(threads), (task, member) -> {
                    runs[task] += running.incrementAndGet(member);
                    running.decrementAndGet(member);
                });
                assertThat(IntStream.of(runs).filter(count -> count != 1)).isEmpty();
            }
        }
    }

    @Test
    void tasksReallyRunSideBySide() {
        CountDownLatch started = new CountDownLatch(3);
        try (WorkerPool pool = new WorkerPool(4)) {
            pool.run(3, 3, (task, member) -> {
                started.countDown();
                assertThatCode(started::await).doesNotThrowAnyException();
            });
            assertThat(pool.mostUsed()).isEqualTo(3);
        }
    }

    @Test
    void aFailureReachesTheCallerAndThePoolGoesOn() {
        AtomicInteger done = new AtomicInteger();
        try (WorkerPool pool = new WorkerPool(2)) {
            assertThatThrownBy(() -> pool.run(10, 2, (task, member) -> {
                        if (task == 7) {
                            throw new ArithmeticException();
                        }
                        done.incrementAndGet();
                    }))
                    .hasCauseInstanceOf(ArithmeticException.class);
            assertThat(done).hasValue(9);
            pool.run(10, 2, (task, member) -> done.incrementAndGet());
            assertThat(done).hasValue(19);
        }
    }

    @Test
    void aClosedPoolWorksOnTheCallingThread() {
        WorkerPool pool = new WorkerPool(2);
        pool.close();
        List<Thread> used = new ArrayList<>();
        pool.run(5, 2, (task, member) -> used.add(Thread.currentThread()));
        assertThat(used).hasSize(5).containsOnly(Thread.currentThread());
    }
}
