package org.lifeform.web;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Builds a plain JavaScript object, as an answer to the page. {@code api.d.ts} declares the fields of each answer. */
final class Fields {
    private final JSObject object = JSObjects.create();

    @JSBody(
            params = {"object", "name", "value"},
            script = "object[name] = value;")
    private static native void set(JSObject object, String name, @Nullable JSObject value);

    @JSBody(
            params = {"object", "name"},
            script = "return object[name];")
    static native String text(JSObject object, String name);

    static <T> JSObject array(List<T> items, Function<T, JSObject> conversion) {
        JSArray<JSObject> array = new JSArray<>();
        items.forEach(item -> array.push(conversion.apply(item)));
        return array;
    }

    Fields object(String name, @Nullable JSObject value) {
        set(object, name, value);
        return this;
    }

    Fields with(String name, String value) {
        return object(name, JSString.valueOf(value));
    }

    Fields with(String name, double value) {
        return object(name, JSNumber.valueOf(value));
    }

    Fields with(String name, boolean value) {
        return object(name, JSBoolean.valueOf(value));
    }

    Fields with(String name, List<String> values) {
        return object(name, array(values, value -> JSString.valueOf(value)));
    }

    JSObject build() {
        return object;
    }
}
