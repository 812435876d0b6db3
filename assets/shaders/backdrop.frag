#version 100
precision highp float;
varying vec2 v_local;
uniform sampler2D picture;
varying vec4 v_colour;

void main() {
    gl_FragColor = vec4(texture2D(picture, v_local).rgb * v_colour.a, 1.0);
}
