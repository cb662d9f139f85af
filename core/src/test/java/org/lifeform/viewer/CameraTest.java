package org.lifeform.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lifeform.pattern.Bounds;
import org.lifeform.picture.Scale;
import org.lifeform.picture.paint.View;

class CameraTest {
    private static final BigInteger FAR = BigInteger.TWO.pow(200).negate();
    private final Camera camera = Camera.of(List.of(1, 2, 3, 5, 8, 24)).resized(801, 600);

    @Test
    void zoomingKeepsTheCellUnderThePointerEvenFarFromTheOrigin() {
        Camera start = camera.fitted(new Bounds(FAR, FAR, BigInteger.TEN, BigInteger.TEN), 24);
        BigInteger column = start.view().cellX(700);
        BigInteger row = start.view().cellY(33);
        for (int steps = -1; steps >= -5; steps--) {
            View view = start.zoomedAbout(steps, 700, 33).view();
            assertThat(List.of(view.cellX(700), view.cellY(33))).containsExactly(column, row);
        }
        assertThat(start.zoomedAbout(-90, 700, 33).zoomedAbout(90, 700, 33)).isEqualTo(start);
    }

    @Test
    void fittingTakesTheLargestScaleThatShowsEverything() {
        assertThat(camera.fitted(Bounds.of(-7, 3, 90, 70), 24).scale()).isEqualTo(new Scale(8, 0));
        assertThat(camera.fitted(Bounds.of(0, 0, 3, 3), 5).scale()).isEqualTo(new Scale(5, 0));
        View view = camera.fitted(Bounds.of(-5000, 100, 4096, 4096), 24).view();
        assertThat(view.scale()).isEqualTo(new Scale(1, 3));
        assertThat(view.startX(BigInteger.valueOf(-5000))).isBetween(143, 146);
        assertThat(view.endY(BigInteger.valueOf(4196))).isBetween(555, 557);
    }

    @Test
    void followingIgnoresAWobbleButKeepsUpWithATraveller() {
        Camera start = camera.fitted(Bounds.of(0, 0, 3, 3), 8);
        assertThat(start.following(Bounds.of(1, 0, 3, 3))).isEqualTo(start);
        assertThat(start.following(Bounds.of(9000, -9000, 3, 3)).view().startX(BigInteger.valueOf(9000)))
                .isBetween(300, 500);
    }
}
