#version 100
precision highp float;
varying vec2 v_local;
varying vec4 v_colour;
uniform sampler2D picture;

void main() {
    gl_FragColor = v_colour * texture2D(picture, v_local);
}
